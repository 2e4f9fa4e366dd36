import type { SubjectName } from '../../../../sims/voyage/schema';
import type { Subject } from '../anchors';
import * as boats from './boats';
import * as oddities from './oddities';
import * as places from './places';
import * as rooms from './rooms';
import * as ships from './ships';
import * as stations from './stations';
import * as works from './works';

export const SUBJECT_ART: Record<SubjectName, Subject> = {
  ...boats,
  ...oddities,
  ...places,
  ...rooms,
  ...ships,
  ...stations,
  ...works,
};

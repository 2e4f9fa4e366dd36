import type { SubjectName } from '../../../../sims/voyage/schema';
import type { Subject } from '../anchors';
import * as boats from './boats';
import * as hives from './hives';
import * as oddities from './oddities';
import * as places from './places';
import * as rings from './rings';
import * as rooms from './rooms';
import * as ships from './ships';
import * as stations from './stations';
import * as warships from './warships';
import * as whales from './whales';
import * as works from './works';

export const SUBJECT_ART: Record<SubjectName, Subject> = {
  ...boats,
  ...hives,
  ...oddities,
  ...places,
  ...rings,
  ...rooms,
  ...ships,
  ...stations,
  ...warships,
  ...whales,
  ...works,
};

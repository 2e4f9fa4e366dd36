import type { SubjectName } from '../../../../sims/voyage/schema';
import type { Subject } from '../anchors';
import * as boats from './boats';
import * as ships from './ships';
import * as stations from './stations';

export const SUBJECT_ART: Record<SubjectName, Subject> = {
  ...boats,
  ...ships,
  ...stations,
};

import type { PropName } from '../../../../sims/voyage/schema';
import type { Prop } from '../anchors';
import * as curios from './curios';
import * as furniture from './furniture';
import * as goods from './goods';
import * as outdoors from './outdoors';
import * as people from './people';
import * as trimmings from './trimmings';
import * as trouble from './trouble';

export const PROP_ART: Record<PropName, Prop> = {
  ...curios,
  ...furniture,
  ...goods,
  ...outdoors,
  ...people,
  ...trimmings,
  ...trouble,
};

import type { PropName } from '../../../../sims/voyage/schema';
import type { Prop } from '../anchors';
import * as arms from './arms';
import * as beasts from './beasts';
import * as curios from './curios';
import * as food from './food';
import * as furniture from './furniture';
import * as goods from './goods';
import * as machines from './machines';
import * as outdoors from './outdoors';
import * as people from './people';
import * as sky from './sky';
import * as treasures from './treasures';
import * as trimmings from './trimmings';
import * as trouble from './trouble';
import * as whaling from './whaling';

export const PROP_ART: Record<PropName, Prop> = {
  ...arms,
  ...beasts,
  ...curios,
  ...food,
  ...furniture,
  ...goods,
  ...machines,
  ...outdoors,
  ...people,
  ...sky,
  ...treasures,
  ...trimmings,
  ...trouble,
  ...whaling,
};

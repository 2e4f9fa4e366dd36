import type { PropName } from '../../../../sims/voyage/schema';
import type { Prop } from '../anchors';
import * as trouble from './trouble';

export const PROP_ART: Record<PropName, Prop> = {
  ...trouble,
};

import type { AugmentSpec, Build, ShipSpec } from '../../../../../sims/ship/schema';
import { barsSuited } from '../../../../../sims/voyage/view/preview';

const NEEDS: Record<Build, string> = {
  missiles: 'missile launcher',
  beams: 'beam',
  ions: 'ion weapon',
  drones: 'attack drone',
  boarding: 'Teleporter',
  lasers: 'laser',
};

/** What an augment is for, and whether the ship has any of that. Null if it suits any ship. */
export function suitWords(augment: AugmentSpec, ship: ShipSpec): { words: string; isIdle: boolean } | null {
  const { suits = [] } = augment;
  const bars = barsSuited(augment, ship);
  if (bars === null) return null;
  const fit =
    bars > 0 ? 'It suits your ship.' : `You have no ${suits.map((build) => NEEDS[build]).join(' or ')} fitted.`;
  return { words: `For ${suits.join(' or ')}. ${fit}`, isIdle: bars === 0 };
}

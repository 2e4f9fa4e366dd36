// Apart from `Combatant`, which the systems import, because building one needs the systems' modifiers.
import { modifiersIn } from '../modifiers/sources';
import type { Fight, ShipSetup } from '../schema';
import { Combatant } from './combatant';

let latest: Combatant | undefined;

/** The player's. A fight is stepped and read many times over, so the last combatant built is kept. */
export function combatantOf(fight: Fight, setup: ShipSetup): Combatant {
  if (latest?.fight !== fight || latest.setup !== setup)
    latest = new Combatant(fight, setup, modifiersIn(setup), 'player');
  return latest;
}

import { shipStat } from './modifier';
import type { ShipContext } from '../schema';
import type { Combatant } from '../state/combatant';

/** Rolls for a stat that is a chance, and tells of a success. A ship without it draws no random number. */
export function rollStat(combatant: Combatant, stat: 'plating' | 'missile_saver', context: ShipContext): boolean {
  const works = context.random.chance(shipStat(combatant, stat));
  if (works) context.emit({ kind: 'augment_worked', side: combatant.side, effect: stat });
  return works;
}

// The `board` deed: a boarding that needs nobody to stand in the Teleporter.
import type { ShipContext } from '../schema';
import type { Combatant } from '../state/combatant';
import { isCloaked } from '../systems/cloak';
import { crewOf } from './members';
import { materialise } from './walking';

/** From wherever they stand, and into any room of the other ship. */
export function boardWith(combatant: Combatant, most: number, { random, emit }: ShipContext): void {
  const { foe, side } = combatant;
  if (isCloaked(foe)) return;
  const party = crewOf(combatant)
    .filter(({ aboard, isControlled }) => aboard === side && !isControlled)
    .slice(-most);
  const room = random.pick(foe.deck.rooms);
  for (const member of party) materialise(foe, member, room);
  const crew = party.flatMap(({ id, aboard }) => (aboard === side ? [] : id));
  if (crew.length > 0) emit({ kind: 'boarded', side: foe.side, room: room.id, crew });
}

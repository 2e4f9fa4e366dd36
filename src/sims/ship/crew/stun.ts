import { stepsIn } from '../../../kernel/contract';
import type { Crew, ShipContext } from '../schema';
import type { Combatant } from '../state/combatant';
import type { DeckRoom } from '../state/deck';
import { crewIn } from './members';

/** Everyone in the room, of either side. A second stun starts the time again, and does not add to it. */
export function stun(host: Combatant, room: DeckRoom, seconds: number, { emit }: ShipContext): void {
  const until = host.fight.steps + stepsIn(seconds);
  for (const member of crewIn(host, room)) member.stunnedUntil = Math.max(member.stunnedUntil ?? 0, until);
  // Told of the room and not of the crew, so that it gives nobody away.
  emit({ kind: 'room_stunned', side: host.side, room: room.id });
}

export function isStunned({ fight }: Combatant, { stunnedUntil = 0 }: Crew): boolean {
  return fight.steps < stunnedUntil;
}

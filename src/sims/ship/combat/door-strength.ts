// How well shut doors hold back fire and boarders.
import { stepsIn } from '../../../kernel/contract';
import type { Crew } from '../schema';
import type { Combatant } from '../state/combatant';
import { levelOf, manningOf } from './power';
import type { DeckDoor } from '../state/deck';

export const FORCING_SECONDS_PER_LEVEL = 3;

export function doorStrength({ systems: { doors } }: Combatant): number {
  return levelOf(doors) * manningOf(doors);
}

/** How long a shut door holds someone up. Hacked doors open for the boarders and bar the crew. */
export function forcingSteps(host: Combatant, member: Crew): number {
  const isBoarder = member.side !== host.side;
  if (host.systems.doors?.hacked) return isBoarder ? 0 : stepsIn(FORCING_SECONDS_PER_LEVEL * 2);
  return isBoarder ? stepsIn(FORCING_SECONDS_PER_LEVEL * doorStrength(host)) : 0;
}

/** No fire, air or enemy passes a door of a sealed room, be it open or shut. */
export function isSealedOff({ ship }: Combatant, { rooms }: DeckDoor): boolean {
  return rooms.some(({ index }) => ship.rooms[index]?.isSealed);
}

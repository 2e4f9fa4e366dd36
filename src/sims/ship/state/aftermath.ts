// What a finished fight leaves of the player's crew.
import { itemAt } from '../../../kernel/lists';
import { statOf } from '../../crew/sheet';
import { SUFFOCATING_BELOW } from '../combat/air';
import type { BySystem, Fight, ShipSpec } from '../schema';
import { deckOf } from './deck';

const INJURED_BELOW = 0.2;

export interface CrewAfter {
  id: string;
  isAlive: boolean;
  wasCloned: boolean;
  /** Seconds of practice at each system. */
  skills: BySystem;
  /** Fell below a fifth of their health. It is watched for only on a ship with a `startingHull`, or with a `sheet`. */
  wasNearDeath: boolean;
}

/** In the order of the ship's crew list. Boarders whom the fight did not kill have come home. */
export function crewAfter(fight: Fight): CrewAfter[] {
  return [...fight.crew, ...fight.fallen]
    .filter(({ side }) => side === 'player')
    .toSorted((a, b) => a.number - b.number)
    .map((member) => ({
      id: member.id,
      isAlive: member.health > 0 && fight.player.hull > 0,
      wasCloned: member.wasCloned ?? false,
      skills: { ...member.skills },
      wasNearDeath: (member.lowestHealth ?? member.health) < statOf(member, 'health') * INJURED_BELOW,
    }));
}

/** What is wrong with the room where the last of the player's crew fell. Null if nothing is, or it is the enemy's. */
export function lastPeril({ fallen, player }: Fight, spec: ShipSpec): 'fire' | 'air' | null {
  const last = fallen.findLast(({ side }) => side === 'player');
  if (last?.aboard !== 'player') return null;
  const { fire, air } = itemAt(player.rooms, deckOf(spec).roomAt(last.tile).index);
  return fire > 0 ? 'fire' : air < SUFFOCATING_BELOW ? 'air' : null;
}

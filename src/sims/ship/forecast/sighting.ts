// All that the player knows of a fight. A forecast is given this and nothing else, so it can give nothing away.
import { copyState } from '../../../kernel/copy';
import { itemAt } from '../../../kernel/lists';
import { crewOf } from '../crew/members';
import type { Crew, Fight, LastMove, Ship, ShipScript, ShipSetup, ShipSpec, ShotSource, Species } from '../schema';
import { isLastStand } from '../combat/script';
import type { FightSummary } from '../view/summary';
import { describeFight } from '../view/fight';
import type { SystemId } from '../systems/list';
import { combatantOf } from '../state/combatant-of';
import { clonesOf } from '../crew/clones';

export interface Sighting {
  summary: FightSummary;
  captain: ShipSetup['captain'];
  hazard: ShipSetup['hazard'];
  own: {
    spec: ShipSpec;
    ship: Ship;
    crew: Crew[];
    clones: Crew[];
    /** Shots that have been fired, and wait their turn in a volley. Where they will stray to is not known. */
    queued: { from: ShotSource; ageSteps: number }[];
    /** The enemy system that the player is hacking. */
    hacking: SystemId | null;
  };
  /** What shows from outside. */
  exterior: Omit<ShipSpec, 'reactor' | 'missiles' | 'systems' | 'crew'>;
  /** Of each of the enemy's crew in the summary, and then of each of their clones. */
  species: Species[];
  surrender: Fight['surrender'];
  isLastStand: boolean;
  /** Those that have been announced, and whether this enemy makes any. */
  lastMoves: { made: LastMove[]; allowed: ShipSetup['lastMoves'] };
  /** The script's surges that have been announced, now or before: each one's place in the script, and its comings. */
  surges: { slot: number; event: ShipScript[number]; times: number | null }[];
}

export function sightingOf(fight: Fight, setup: ShipSetup): Sighting {
  const player = combatantOf(fight, setup);
  const summary = describeFight(player);
  const { id, name, description, hull, plan, holds, look, weapons, drones, augments, traits, inForce, gunRooms } =
    setup.enemy;
  return copyState({
    summary,
    captain: setup.captain,
    hazard: setup.hazard,
    own: {
      spec: setup.player,
      ship: fight.player,
      crew: crewOf(player),
      clones: clonesOf(player),
      queued: fight.shots.flatMap(({ from, ageSteps }) =>
        from?.side === 'player' && ageSteps < 0 ? { from, ageSteps } : [],
      ),
      hacking: fight.enemy.systems.find(({ hacked }) => hacked)?.id ?? null,
    },
    exterior: { id, name, description, hull, plan, holds, look, weapons, drones, augments, traits, inForce, gunRooms },
    species: [...(summary.enemy.crew ?? []), ...(summary.enemy.clones ?? [])].map(
      ({ number }) => itemAt(setup.enemy.crew, number).species,
    ),
    surrender: fight.surrender,
    isLastStand: isLastStand(fight),
    lastMoves: { made: fight.lastMoves ?? [], allowed: setup.lastMoves },
    surges: surgesMet(fight, setup),
  });
}

/** `times` is null for one that is over. */
function surgesMet({ script: progress }: Fight, { script = [] }: ShipSetup): Sighting['surges'] {
  return script.flatMap((event, slot) => {
    if (event.then.kind !== 'surge' || !progress?.fired.some(({ id }) => id === event.id)) return [];
    return { slot, event, times: progress.surges.find((due) => due.slot === slot)?.times ?? null };
  });
}

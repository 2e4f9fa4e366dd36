// Makes a whole fight out of a sighting: what the player can see is kept, and the rest is made up.
import { stepsIn } from '../../../kernel/contract';
import { copyState } from '../../../kernel/copy';
import type { Random } from '../../../kernel/random';
import { STALEMATE_STEPS, STALEMATE_WARNING_STEPS } from '../combat/ending';
import { FLARE_WARNING_STEPS, stepsToNextStrike } from '../combat/hazards';
import { imagineCrew, placeCrew } from './crew';
import { imagineShots } from './shots';
import { imagineFittings, imagineShip } from './enemy-ship';
import type { Fight, ScriptProgress, ShipContext, ShipSetup } from '../schema';
import { surgeAt } from '../combat/shots';
import type { Sighting } from './sighting';
import { start } from '../state/start';
import type { FightSummary } from '../view/summary';
import { combatantOf } from '../state/combatant-of';

/** The context draws on the same stream, and nobody hears its events. */
export function imagine(sighting: Sighting, random: Random): { fight: Fight; context: ShipContext } {
  const { summary, own, captain, hazard, exterior, surges } = sighting;
  const setup: ShipSetup = {
    rules: summary.rules,
    hazard,
    captain,
    player: own.spec,
    enemy: { ...exterior, ...imagineFittings(sighting, random), crew: imagineCrew(sighting, random) },
    script: surges.map(({ event }) => event),
    lastMoves: sighting.lastMoves.allowed,
  };
  const context: ShipContext = { setup, random, derive: () => random, emit: () => undefined };
  const fresh = start(context);
  const fight: Fight = {
    ...fresh,
    steps: summary.steps,
    player: copyState(own.ship),
    crew: copyState(own.crew),
    fallen: copyState(own.clones),
    hazardSteps: imagineHazard(sighting, random),
    lastHarmAt: imagineLastHarm(summary, random),
    surrender: sighting.surrender,
    lastMoves: [...sighting.lastMoves.made],
    fleeAt: summary.stepsToFlee === null ? null : summary.steps + summary.stepsToFlee,
    script: imagineScript(sighting, setup, random),
    threats: summary.threats.map(({ slot, stepsLeft, status }) => ({
      slot,
      stepsLeft,
      isStopped: status === 'stopped',
    })),
  };
  const enemy = combatantOf(fight, setup).foe;
  const hands = fresh.crew.filter(({ side }) => side === 'enemy');
  placeCrew(enemy, hands, sighting, random);
  imagineShip(enemy, sighting, random);
  imagineShots(enemy, sighting, context);
  return { fight, context };
}

function imagineHazard({ hazard, summary: { stepsToFlare, steps } }: Sighting, random: Random): number {
  const gap = stepsToNextStrike(hazard, random);
  if (stepsToFlare !== null || gap === 0) return stepsToFlare ?? 0;
  const soonest = hazard.strikes?.flare ? FLARE_WARNING_STEPS + 1 : 1;
  return gap - steps >= soonest ? gap - steps : random.between(soonest, gap);
}

/** The real time would tell of a death that the player did not see. */
function imagineLastHarm({ steps, stepsToStalemate }: FightSummary, random: Random): number {
  if (stepsToStalemate !== null) return steps + stepsToStalemate - STALEMATE_STEPS;
  return steps - random.between(0, Math.min(steps, STALEMATE_WARNING_STEPS));
}

/** A surge that repeats is due at any time in its round, unless its warning is up. */
function imagineScript({ summary, surges, isLastStand }: Sighting, setup: ShipSetup, random: Random): ScriptProgress {
  return {
    isLastStand,
    fired: surges.map(({ event }) => ({ id: event.id, at: 0 })),
    surges: surges.flatMap(({ times }, slot) => {
      if (times === null) return [];
      const { name, warningSeconds, repeat } = surgeAt(setup, slot);
      const unannounced = () => random.between(stepsIn(warningSeconds), stepsIn(repeat?.seconds ?? warningSeconds));
      const wait = summary.surge?.name === name ? summary.surge.stepsLeft : unannounced();
      return { slot, times, at: summary.steps + wait };
    }),
  };
}

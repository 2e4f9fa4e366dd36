import { itemAt } from '../../../kernel/lists';
import type { Combatant } from '../state/combatant';
import { STALEMATE_WARNING_STEPS, stepsToStalemate } from '../combat/ending';
import { FLARE_WARNING_STEPS } from '../combat/hazards';
import type { Shot } from '../schema';
import { classOf } from '../combat/shots';
import type { FightSummary, FightView, ShotSummary } from './summary';
import { augmentsSwitchedOn } from './augments';
import { foretellJump, foretellShot } from './enemy-plans';
import { describeSpeech, describeSurge } from './script';
import { describeThreats } from './threats';
import { describeFoe, describeOwnShip } from './ships';

export function viewFrom(viewer: Combatant): FightView {
  const { fight, setup, rules } = viewer;
  const stalemate = stepsToStalemate(viewer);
  const isFlareNear = setup.hazard.strikes?.flare && fight.hazardSteps <= FLARE_WARNING_STEPS;
  return {
    own: describeOwnShip(viewer),
    foe: describeFoe(viewer),
    steps: fight.steps,
    rules: { ...rules },
    shots: fight.shots.filter(({ ageSteps }) => ageSteps >= 0).map((shot) => describeShot(viewer, shot)),
    hazard: setup.hazard.id,
    hasAsteroids: setup.hazard.reactions.some((reaction) => reaction.do.asteroids),
    stepsToFlare: isFlareNear ? fight.hazardSteps : null,
    stepsToFlee: fight.fleeAt === null ? null : Math.max(0, fight.fleeAt - fight.steps),
    stepsToStalemate: stalemate <= STALEMATE_WARNING_STEPS ? stalemate : null,
    speech: describeSpeech(viewer),
    surge: describeSurge(viewer),
    threats: describeThreats(viewer.of('enemy')),
    surrenderOffered: fight.surrender === 'offered',
    ending: fight.ending,
  };
}

export function describeFight(player: Combatant): FightSummary {
  const view = viewFrom(player);
  const { own, foe } = view;
  // Spelt out, because copying the rest of an object is slow.
  const summary: FightSummary = {
    player: own,
    enemy: foe,
    steps: view.steps,
    rules: view.rules,
    shots: view.shots,
    hazard: view.hazard,
    hasAsteroids: view.hasAsteroids,
    stepsToFlare: view.stepsToFlare,
    stepsToFlee: view.stepsToFlee,
    stepsToStalemate: view.stepsToStalemate,
    speech: view.speech,
    surge: view.surge,
    threats: view.threats,
    surrenderOffered: view.surrenderOffered,
    ending: view.ending,
    nextShot: foretellShot(player.foe, foe, own),
    enemyJump: foretellJump(player.foe, view.stepsToFlee, own.sensors),
  };
  const augmentsOn = augmentsSwitchedOn(player);
  if (augmentsOn) summary.augmentsOn = augmentsOn;
  return summary;
}

function describeShot(viewer: Combatant, shot: Shot): ShotSummary {
  const { id, at, from, ageSteps, flightSteps } = shot;
  return {
    id,
    at,
    from: from && { ...from },
    class: classOf(shot, viewer.setup),
    rooms: shot.rooms.map((index) => itemAt(viewer.of(at).deck.rooms, index).id),
    ageSteps,
    flightSteps,
    stepsToImpact: Math.max(0, flightSteps - ageSteps),
  };
}

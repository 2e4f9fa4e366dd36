// Moving on from one scene to the next.
import { offerMission } from './encounters/away';
import { settleDerelict } from './encounters/haul';
import { settleBoarding } from './encounters/boarding';
import { isEncounter, outcomeOf } from './encounters/games';
import { beginFight, settleFight } from './encounters/fights';
import { nextStream } from './map/place';
import type { Danger, Ruling, Voyage, VoyageContext } from './schema';
import { settleMatch } from './station/settle';
import { assignPosts } from './ship';
import { splitPicks } from './events/effects/one-of';
import { applyEffects } from './events/effects/table';
import { countEncounter } from './feats/tally';

export function continueOn(voyage: Voyage): Ruling {
  const { scene } = voyage;
  // A bot may expect any event to end in a report.
  if (scene.kind === 'reward') return collectReward(voyage);
  if (scene.kind !== 'report') return 'There is nothing to continue from.';
  return (context) => face(voyage, scene.next, context);
}

export function collectReward(voyage: Voyage): Ruling {
  const { scene } = voyage;
  if (scene.kind !== 'reward') return 'There is no reward waiting.';
  return (context) => {
    // A pick that was not made comes last, so that it takes the room of nothing that was promised.
    const { rest, picks } = splitPicks(scene.spoils);
    applyEffects(voyage, [...rest, ...picks], context);
    context.emit({ kind: 'reward_collected' });
    face(voyage, scene.next, context);
  };
}

export function passBy(voyage: Voyage): Ruling {
  const { scene } = voyage;
  if (scene.kind !== 'station' && scene.kind !== 'muster') return 'There is nothing here to pass by.';
  if (scene.kind === 'muster' && scene.mission === 'boarding') return 'This fight cannot be avoided.';
  return (context) => face(voyage, null, context);
}

export function leaveEncounter(voyage: Voyage): Ruling {
  const { scene } = voyage;
  if (!isEncounter(scene)) return 'There is no encounter to leave.';
  const outcome = outcomeOf(scene);
  if (!outcome) return 'It is not over yet.';
  return (context) => {
    context.emit({ kind: 'encounter_ended', encounter: scene.kind, outcome });
    countEncounter(voyage, scene, outcome, context);
    switch (scene.kind) {
      case 'ship':
        return settleFight(voyage, scene, outcome, context);
      case 'tactics':
        return settleBoarding(voyage, scene, outcome, context);
      case 'derelict':
        return settleDerelict(voyage, scene, outcome, context);
      case 'hockey':
        return settleMatch(voyage, scene, context);
    }
  };
}

function face(voyage: Voyage, danger: Danger | null, context: VoyageContext): void {
  assignPosts(voyage);
  if (!danger) voyage.scene = { kind: 'map' };
  else if (danger.kind === 'boarding' || danger.kind === 'derelict')
    offerMission(voyage, danger, nextStream(voyage, context));
  else beginFight(voyage, danger, context);
}

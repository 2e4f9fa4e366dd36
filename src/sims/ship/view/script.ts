import { stepsIn } from '../../../kernel/contract';
import { bestOf } from '../../../kernel/lists';
import type { Combatant } from '../state/combatant';
import { surgeAt } from '../combat/shots';
import type { SpeechSummary, SurgeSummary } from './summary';
import { salvosOf } from '../combat/surges';

/** Long enough to read two sentences while fighting. */
const SPEECH_STEPS = stepsIn(8);

export function describeSpeech({ fight, setup }: Combatant): SpeechSummary | null {
  for (const { id, at } of fight.script?.fired.toReversed() ?? []) {
    if (fight.steps - at >= SPEECH_STEPS) break;
    const action = setup.script?.find((event) => event.id === id)?.then;
    if (action?.kind === 'say') return { speaker: action.speaker, name: action.name, line: action.line };
  }
  return null;
}

/** The soonest of those whose warning has come. */
export function describeSurge({ fight, setup }: Combatant): SurgeSummary | null {
  const announced = fight.script?.surges.flatMap(({ slot, at, times }) => {
    const surge = surgeAt(setup, slot);
    const { name, advice, payload } = surge;
    const [stepsLeft, warningSteps] = [at - fight.steps, stepsIn(surge.warningSeconds)];
    if (stepsLeft > warningSteps) return [];
    return {
      name,
      advice,
      class: payload.class,
      shots: salvosOf(surge, times) * payload.shots,
      stepsLeft,
      warningSteps,
    };
  });
  return bestOf(announced ?? [], ({ stepsLeft }) => -stepsLeft) ?? null;
}

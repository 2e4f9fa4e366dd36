import { counted } from '../../../../kernel/words';
import { abilityOf } from '../../../../sims/battle/preview';
import { aimedAt } from '../../../../sims/battle/round/aiming';
import type { Unit } from '../../../../sims/battle/schema';
import type { BattleSummary } from '../../../../sims/battle/summary';
import { keyName } from '../../../input/bindings';
import { PALETTE, type Tone } from '../../../theme/palette';
import { useIsReplay } from '../../../shell/game/useIsReplay';
import styles from './Advice.module.css';
import { useIsPlacing, useLeader } from '../commanding';
import { reportedBattle, useBattle } from '../connection';
import { reportOf, useOutcome } from '../outcome';
import { type Tool, useSelection } from '../selection';

const DRAW_WARNING_ROUNDS = 8;

/** One for each of the first rounds. */
const LESSONS = [
  'Red is what they intend. Pick a cell to move or an enemy to attack; units left alone think for themselves.',
  'Everyone moves first, then strikes. Step out of a red area and the blow lands on nothing.',
  'Stand on opposite sides of an enemy to flank it. Shots miss more often against cover.',
  'Defending halves a blow. Backing away from a melee attacker costs a parting blow.',
  'Arrows and tags show the round as it will go. A question mark means that an earlier roll decides it.',
];

/** `reports` has it say how the battle ended, where no dialog will. */
export function Advice({ reports, className }: { reports: boolean; className?: string }) {
  const summary = useBattle((scene) => scene.summary);
  const { tool, units } = useSelection();
  const leader = useLeader();
  const outcome = useOutcome();
  const isPlacing = useIsPlacing();
  const isReplay = useIsReplay();
  const aim =
    !isReplay &&
    leader &&
    (isPlacing
      ? `Pick a marked cell for ${leader.name}, or leave them be. Then press Begin.`
      : aimWords(leader, tool, units.length));
  const [words, tone]: [string, Tone] = outcome
    ? [reports ? reportOf(outcome, reportedBattle().summary) : '', 'text']
    : aim
      ? [aim, 'ours']
      : newsOf(summary, isReplay ? [] : LESSONS);
  const goal = !outcome && !aim && summary.round === 0 && summary.objective?.goal;
  return (
    <p role="status" className={`${styles.advice} ${className}`} style={{ color: PALETTE[tone] }}>
      {goal && <span className={styles.goal}>{goal}</span>}
      <span>{words}</span>
    </p>
  );
}

function aimWords(unit: Unit, tool: Tool, selected: number): string | null {
  const { name, items } = unit;
  const wayOut = `${keyName('cancel')} cancels.`;
  if ('id' in tool) {
    const thing = tool.kind === 'ability' ? abilityOf(unit, tool.id) : items.find(({ id }) => id === tool.id);
    return thing && 'verbs' in thing ? `Pick a ${aimedAt(thing)} for ${thing.name}. ${wayOut}` : null;
  }
  if (tool.kind === 'use') return `Pick a door next to ${name}, or a canister in range. ${wayOut}`;
  if (tool.kind === 'attack') return `Pick an enemy to attack. ${wayOut}`;
  if (selected > 1) return `Pick a cell: all ${selected} move in formation behind ${name}.`;
  return tool.kind === 'move' ? `Pick a lit cell for ${name} to move to. ${wayOut}` : null;
}

function newsOf({ round, roundsToDraw }: BattleSummary, lessons: string[]): [string, Tone] {
  return roundsToDraw <= DRAW_WARNING_ROUNDS
    ? [`A draw in ${counted(roundsToDraw, 'round')}, unless someone is hurt or the sides close in.`, 'warn']
    : [lessons[round] ?? '', 'text'];
}

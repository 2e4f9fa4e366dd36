import { counted } from '../../../../kernel/words';
import { abilityOf } from '../../../../sims/battle/preview';
import { aimedAt } from '../../../../sims/battle/round/aiming';
import type { Unit } from '../../../../sims/battle/schema';
import type { BattleSummary } from '../../../../sims/battle/summary';
import { type Hints, useHints } from '../../../input/hints';
import { PALETTE, type Tone } from '../../../theme/palette';
import { useIsReplay } from '../../../shell/game/useIsReplay';
import styles from './Advice.module.css';
import { meaningOf } from '../board/clicks';
import { cursorWords } from './cursor-words';
import { useCursor } from '../cursor';
import { usePlayback } from '../playback/playback';
import { useIsPlacing, useLeader, useTakesOrders } from '../commanding';
import { reportedBattle, useBattle } from '../connection';
import { reportOf, useOutcome } from '../outcome';
import { type Tool, useSelection } from '../selection';

const DRAW_WARNING_ROUNDS = 8;

function firstLesson({ device, says }: Hints): string {
  const ways = {
    mouse: 'Click a cell to move or an enemy to attack; units left alone think for themselves.',
    touch: 'Tap a cell or an enemy to see the order, and again to give it.',
    keyboard: `The arrows aim. ${says('nextUnit', 'picks the next unit;')} those left alone think for themselves.`,
    gamepad: `${says('nextUnit', 'picks the next unit.')} Those left alone think for themselves.`,
  };
  return `Red is what they intend. ${ways[device]}`;
}

/** One for each of the rounds after the first. */
const LESSONS = [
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
  const hints = useHints();
  const next = useNextPress();
  // The pad's cursor is never put away, so it has a line of its own.
  const isPad = hints.device === 'gamepad' && !isReplay;
  const aim =
    (!isPad && next) ||
    (!isReplay && leader && (isPlacing ? placingWords(leader, hints) : aimWords(leader, tool, units.length, hints)));
  const [words, tone]: [string, Tone] = outcome
    ? [reports ? reportOf(outcome, reportedBattle().summary) : '', 'text']
    : aim
      ? [aim, 'ours']
      : newsOf(summary, isReplay ? [] : [firstLesson(hints), ...LESSONS]);
  const goal = !outcome && !aim && summary.round === 0 && summary.objective?.goal;
  return (
    <p role="status" className={`${styles.advice} ${className}`} style={{ color: PALETTE[tone] }}>
      {isPad && <b className={styles.next}>{next} </b>}
      {goal && <span className={styles.goal}>{goal}</span>}
      <span>{words}</span>
    </p>
  );
}

/** What the order under the cursor is, and how to give it. */
function useNextPress(): string {
  const summary = useBattle((scene) => scene.summary);
  const { tool, units } = useSelection();
  const spot = useCursor((cursor) => cursor.spot);
  const isPlaying = usePlayback((playback) => playback.isPlaying);
  const hints = useHints();
  if (!useTakesOrders() || !spot || hints.device === 'mouse') return '';
  if (isPlaying) return hints.device === 'touch' ? '' : `${hints.confirm}: Skip the animation.`;
  const words = cursorWords(summary, meaningOf(summary, units, tool, spot), units, hints);
  return hints.device === 'keyboard' ? `${words} ${hints.says('cancel', 'puts the cursor away.')}` : words;
}

function pickWords(what: string, { device }: Hints): string {
  return device === 'touch' ? `Tap twice on ${what}` : `${device === 'mouse' ? 'Click' : 'Pick'} ${what}`;
}

function placingWords({ name }: Unit, hints: Hints): string {
  const how = hints.device === 'keyboard' ? ' with the arrows' : '';
  return `${pickWords('a marked cell', hints)} for ${name}${how}, or leave them be. Then press Begin.`;
}

function aimWords(unit: Unit, tool: Tool, selected: number, hints: Hints): string | null {
  const { name, items } = unit;
  const pick = (what: string) => pickWords(what, hints);
  const wayOut = hints.device === 'touch' ? 'Its button cancels.' : hints.says('cancel', 'cancels.');
  if ('id' in tool) {
    const thing = tool.kind === 'ability' ? abilityOf(unit, tool.id) : items.find(({ id }) => id === tool.id);
    return thing && 'verbs' in thing ? `${pick(`a ${aimedAt(thing)}`)} for ${thing.name}. ${wayOut}` : null;
  }
  if (tool.kind === 'use') return `${pick('a door')} next to ${name}, or a canister in range. ${wayOut}`;
  if (tool.kind === 'attack') return `${pick('an enemy')} to attack. ${wayOut}`;
  if (selected > 1) return `${pick('a cell')}: all ${selected} move in formation behind ${name}.`;
  return tool.kind === 'move' ? `${pick('a lit cell')} for ${name} to move to. ${wayOut}` : null;
}

function newsOf({ round, roundsToDraw }: BattleSummary, lessons: string[]): [string, Tone] {
  return roundsToDraw <= DRAW_WARNING_ROUNDS
    ? [`A draw in ${counted(roundsToDraw, 'round')}, unless someone is hurt or the sides close in.`, 'warn']
    : [lessons[round] ?? '', 'text'];
}

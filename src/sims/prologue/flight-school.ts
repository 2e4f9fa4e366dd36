// The first flight teaches one thing at a time, by having the player do it.
import { stepsIn } from '../../kernel/contract';
import { type Cue, playCue, withdrawAdvice } from '../script/dialogue';
import { BARS_PER_LAYER } from '../ship/systems/shields';
import type { OwnShipSummary } from '../ship/view/summary';
import type { Prologue, PrologueContext } from './schema';

/** A lesson that is not done in this time is let go, so that nothing waits on what the player cannot or will not do. */
const LESSON_PATIENCE_STEPS = stepsIn(40);
export const CHECK_LESSONS_EVERY_STEPS = 15;
export const PAUSE_LESSON = 'flight_pause';

const LESSONS: Record<string, (ship: OwnShipSummary) => boolean> = {
  flight_power: ({ power }) => (power.weapons ?? 0) >= 3,
  flight_aim: ({ weapons }) => weapons.some(({ target }) => target !== null),
  flight_shields: ({ power }) => (power.shields ?? 0) >= BARS_PER_LAYER,
  flight_crew: ({ crew }) => crew.some(({ destination }) => destination === 'pilot'),
  flight_evasion: ({ power }) => (power.engines ?? 0) >= 1,
  [PAUSE_LESSON]: () => false,
};

const IN_ORDER = [...Object.keys(LESSONS), 'flight_finish'];
const UNPOWERED = 'flight_unpowered';
export const FLIGHT_CUES = [...IN_ORDER, UNPOWERED];

/** Whatever the player has done before being asked is not taught, and what has been done once stays done. */
export function cueFlight(prologue: Prologue, ship: OwnShipSummary, { setup, emit }: PrologueContext): void {
  const { dialogue, lessonsDone } = prologue;
  for (const [id, isDone] of Object.entries(LESSONS)) {
    const hasLapsed = dialogue.played.includes(id) && prologue.lessonSteps >= LESSON_PATIENCE_STEPS;
    if (!lessonsDone.includes(id) && (isDone(ship) || hasLapsed)) lessonsDone.push(id);
  }
  const next = IN_ORDER.find((id) => !lessonsDone.includes(id));
  if (next && !dialogue.played.includes(next)) {
    withdrawAdvice(dialogue, setup.cues);
    prologue.lessonSteps = 0;
    playCue(dialogue, next, emit);
  }
  remindOfPower(prologue, ship, emit);
}

/** Taking the guns' power back is the one undoing that would stall the fight, so it is mentioned ahead of any lesson. */
function remindOfPower({ dialogue }: Prologue, ship: OwnShipSummary, emit: PrologueContext['emit']): void {
  if (ship.power.weapons) dialogue.queue = dialogue.queue.filter((id) => id !== UNPOWERED);
  else if (ship.weapons.some(({ charge }) => charge > 0)) playCue(dialogue, UNPOWERED, emit);
  dialogue.queue.sort((a, b) => Number(b === UNPOWERED) - Number(a === UNPOWERED));
}

/** A lesson that asks for bars says where to get them, if the reactor has none left. */
export function withPowerHint(cue: Cue, { sparePower }: OwnShipSummary): Cue {
  if (sparePower > 0 || !cue.highlight?.startsWith('power:')) return cue;
  const hint = "No power is spare: click another system's top lit bar to take it back.";
  return { ...cue, lines: [hint, ...cue.lines.slice(-1)] };
}

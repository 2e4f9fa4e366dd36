import type { Random } from './random';

export const STEPS_PER_SECOND = 60;

export const OUTCOMES = ['victory', 'defeat', 'fled', 'draw'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** `realtime` steps with the clock, `turn` when the player ends the round, and `waiting` not until a choice is made. */
export type Status = 'realtime' | 'turn' | 'waiting' | Outcome;

/** What every command and every event has in common. */
export interface Message {
  kind: string;
}

export interface Context<Setup, Event> {
  readonly setup: Setup;
  readonly random: Random;
  /** A new stream that depends only on the seed and the label. */
  derive(this: void, label: string): Random;
  emit(this: void, event: Event): void;
}

/** The rules of one game. With no type arguments it stands for any game. */
export interface Simulation<Setup = unknown, State = unknown, Command = Message, Event = Message, Summary = unknown> {
  /** Rises when the same inputs would play out differently, or the state's shape changes. */
  readonly rulesVersion: number;
  start(context: Context<Setup, Event>): State;
  /** Why the command cannot be carried out, in words fit for a tooltip; null if it can. */
  refusal(state: State, command: Command, setup: Setup): string | null;
  apply(state: State, command: Command, context: Context<Setup, Event>): void;
  step(state: State, context: Context<Setup, Event>): void;
  status(state: State): Status;
  /** Sensible commands now. While the game waits, the first is the default. */
  choices(state: State, setup: Setup): Command[];
  /** All that the player can see, and nothing else. It shares no mutable object with the state. */
  summary(state: State, setup: Setup): Summary;
  /** For a summary that grows as the game goes on: the same, worked out as it is read. It must be read at once. */
  lazySummary?(state: State, setup: Setup): Summary;
  /** For a state from a file: throws if it names anything that it or the setup does not hold. */
  checkFit?(state: State, setup: Setup): void;
  /** The game nested in this one, if there is one now. It is how that game's screen finds it. */
  inner?(state: State): InnerGame | null;
}

export interface InnerGame {
  /** What its events are marked with. */
  game: string;
  /** Tells it from every other game of the run. */
  place: string;
  simulation: Simulation;
  state: unknown;
  setup: unknown;
}

/** What a bot is shown. `summary`, `choices` and `random` are worked out only if it reads them. */
export interface BotView<Summary = unknown, Command = Message> {
  readonly t: number;
  readonly status: Status;
  readonly summary: Summary;
  readonly choices: Command[];
  readonly random: Random;
}

export function isOutcome(status: Status): status is Outcome {
  return status !== 'realtime' && status !== 'turn' && status !== 'waiting';
}

export function stepsIn(seconds: number): number {
  return Math.round(seconds * STEPS_PER_SECOND);
}

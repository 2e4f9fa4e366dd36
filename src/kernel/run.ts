import { type Context, isOutcome, type Message, type Simulation, type Status } from './contract';
import { copyState } from './copy';
import { hashOf } from './hash';
import { appended, lengthOf, type Log } from './log';
import { Random, type RandomState } from './random';

/** Rules, and the resolved content that they are played with. */
export interface Playable {
  readonly simulation: Simulation;
  readonly setup: unknown;
}

export interface TimedCommand {
  t: number;
  command: Message;
}

export interface LoggedEvent<Event = Message> {
  /** Counts from 1, so that each reader takes each event once. */
  sequence: number;
  t: number;
  event: Event;
}

export interface Refused {
  kind: 'refused';
  command: Message;
  reason: string;
}

/** One playing of a game. The functions here change it in place; `copyRun` first to keep the original. */
export interface Run<Game extends Playable = Playable> {
  readonly game: Game;
  readonly seed: string;
  /** Steps taken. */
  t: number;
  state: unknown;
  random: RandomState;
  /** The commands that were accepted: with the seed, they are the whole game. */
  commands: Log<TimedCommand>;
  events: Log<LoggedEvent>;
  /** Where the rules or the content last changed under it. It replays from here, by the commands that came after. */
  readonly origin?: { t: number; state: unknown; random: RandomState; commandsBefore: number };
}

export function startRun<Game extends Playable>(game: Game, seed: string): Run<Game> {
  const random = Random.fromSeed(seed).state;
  const run: Run<Game> = { game, seed, t: 0, state: null, random, commands: null, events: null };
  run.state = game.simulation.start(contextOf(run));
  return run;
}

export function copyRun<Copied extends Run>(run: Copied): Copied {
  return { ...run, state: copyState(run.state), random: { ...run.random } };
}

export function statusOf(run: Run): Status {
  return run.game.simulation.status(run.state);
}

export function summaryOf(run: Run): unknown {
  return run.game.simulation.summary(run.state, run.game.setup);
}

export function choicesOf(run: Run): Message[] {
  return isOutcome(statusOf(run)) ? [] : run.game.simulation.choices(run.state, run.game.setup);
}

export function refusalOf(run: Run, command: Message): string | null {
  if (isOutcome(statusOf(run))) return 'The game is over.';
  return run.game.simulation.refusal(run.state, command, run.game.setup);
}

export function hashRun({ state, random }: Pick<Run, 'state' | 'random'>): string {
  return hashOf({ state, random });
}

/** Carries the command out, or else logs and returns the reason why not. */
export function send(run: Run, command: Message): string | null {
  const reason = refusalOf(run, command);
  if (reason === null) {
    run.commands = appended(run.commands, { t: run.t, command });
    run.game.simulation.apply(run.state, command, contextOf(run));
  } else {
    const refused: Refused = { kind: 'refused', command, reason };
    record(run, refused);
  }
  return reason;
}

export function step(run: Run): void {
  const status = statusOf(run);
  if (status !== 'realtime' && status !== 'turn') throw new Error(`A game cannot step while it is ${status}.`);
  run.t += 1;
  run.game.simulation.step(run.state, contextOf(run));
}

export function isRefused(event: Message): event is Refused {
  return event.kind === 'refused';
}

export function deriveStream(run: Run, label: string): Random {
  return Random.fromSeed(`${run.seed}/${label}`);
}

function record(run: Run, event: Message): void {
  run.events = appended(run.events, { sequence: lengthOf(run.events) + 1, t: run.t, event });
}

let latest: { run: Run; context: Context<unknown, Message> } | undefined;

/** A run is stepped many times over, so the last context made is kept. */
function contextOf(run: Run): Context<unknown, Message> {
  if (latest?.run !== run || latest.context.random.state !== run.random) latest = { run, context: newContext(run) };
  return latest.context;
}

function newContext(run: Run): Context<unknown, Message> {
  return {
    setup: run.game.setup,
    random: new Random(run.random),
    derive: (label) => deriveStream(run, label),
    emit: (event) => record(run, event),
  };
}

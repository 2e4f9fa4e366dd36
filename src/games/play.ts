import { isOutcome, type Outcome } from '../kernel/contract';
import { hashRun, send, statusOf, step, summaryOf, type TimedCommand } from '../kernel/run';
import { type Bot, consult } from './bots';
import type { GameRun } from './game';

export const DEFAULT_UNTIL = 1_000_000;

export interface Playing {
  bot: Bot;
  /** Stop once `t` is this, before that step's commands. */
  until?: number;
  /** Sorted by `t`, and none earlier than the run. Each is sent before the bot's at its `t`. */
  commands?: readonly TimedCommand[];
  afterStep?: (run: GameRun) => void;
}

export interface Result {
  t: number;
  kind: 'result';
  seed: string;
  outcome: Outcome | 'unfinished';
  hash: string;
  summary: unknown;
}

/** Plays on, in place, until the game ends or `until` is reached. */
export function play(run: GameRun, { bot, until = DEFAULT_UNTIL, commands = [], afterStep }: Playing): GameRun {
  let next = 0;
  while (run.t < until) {
    for (let due = commands[next]; due?.t === run.t; due = commands[++next]) send(run, due.command);
    const status = statusOf(run);
    if (isOutcome(status) || isOutcome(consult(run, bot, status))) break;
    step(run);
    afterStep?.(run);
  }
  // Commands that come after the end are refused like any other, so that none is dropped in silence.
  if (isOutcome(statusOf(run))) for (const late of commands.slice(next)) if (late.t < until) send(run, late.command);
  return run;
}

export function resultOf(run: GameRun): Result {
  const status = statusOf(run);
  const outcome = isOutcome(status) ? status : 'unfinished';
  return { t: run.t, kind: 'result', seed: run.seed, outcome, hash: hashRun(run), summary: summaryOf(run) };
}

/** Eight characters that are easy to read out. */
export function freshSeed(): string {
  const alphabet = 'abcdefghjkmnpqrstuvwxyz23456789';
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => alphabet[byte % alphabet.length]).join('');
}

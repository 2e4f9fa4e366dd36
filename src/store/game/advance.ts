import { type Bot, consult } from '../../games/bots';
import type { GameRun } from '../../games/game';
import { STEPS_PER_SECOND } from '../../kernel/contract';
import { copyRun, statusOf, step } from '../../kernel/run';

/** After a stall the game slows down rather than leaping ahead. */
export const MOST_BACKLOG_MS = 250;

/** A run that is played against the clock. */
export interface LiveRun extends GameRun {
  /** The part of a step that has gone by since the last one, from 0 up to 1. */
  stepFraction: number;
  /** Plays beside the player, if the link asked for one. */
  bot: Bot | null;
}

export function liveRun(run: GameRun, bot: Bot | null = null): LiveRun {
  return { ...run, stepFraction: 0, bot };
}

/** The frame's reducer: takes as many whole steps as the time pays for, on a copy. */
export function advance(run: LiveRun, elapsedMs: number, speed = 1): LiveRun {
  if (statusOf(run) !== 'realtime') return run;
  const backlogMs = Math.min(Math.max(elapsedMs, 0), MOST_BACKLOG_MS);
  let owed = run.stepFraction + (backlogMs * speed * STEPS_PER_SECOND) / 1000;
  if (owed < 1) return { ...run, stepFraction: owed };

  const next = copyRun(run);
  for (; owed >= 1 && statusOf(next) === 'realtime'; owed -= 1) {
    if (next.bot) consult(next, next.bot);
    if (statusOf(next) === 'realtime') step(next);
  }
  next.stepFraction = statusOf(next) === 'realtime' ? owed : 0;
  return next;
}

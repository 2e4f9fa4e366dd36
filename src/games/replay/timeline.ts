// A game is its start and its commands, so any moment of it can be had again, exactly.
import { copyState } from '../../kernel/copy';
import { itemAt } from '../../kernel/lists';
import { entriesOf, lengthOf, logOf } from '../../kernel/log';
import { copyRun, send, startRun, statusOf, step, type TimedCommand } from '../../kernel/run';
import type { GameRun } from '../game';

/** Roughly what each kind of move costs to play, in real-time steps. */
const EFFORT = { realtime: 1, command: 4, turn: 60 };
const EFFORT_BETWEEN_CHECKPOINTS = 160;

/** A move is a command or a step. Many commands can share one `t`, so only the count of moves names one moment. */
export function movesOf(run: GameRun): number {
  return run.t + lengthOf(run.commands);
}

/** Where a run replays from: its seed, or the save at which the rules last changed under it. */
export function beginningOf(run: Pick<GameRun, 'game' | 'seed' | 'origin' | 'commands'>): GameRun {
  const { game, seed, origin, commands } = run;
  if (!origin) return startRun(game, seed);
  const { commandsBefore, ...moment } = copyState(origin);
  const before = logOf(entriesOf(commands).slice(0, commandsBefore));
  return { game, seed, origin, ...moment, commands: before, events: null };
}

/** A run's past, from its beginning or from an earlier copy of it. Nothing is played until it is asked for. */
export function timelineOf(run: GameRun, earlier = beginningOf(run)): Timeline {
  return new Timeline(earlier, entriesOf(run.commands, lengthOf(earlier.commands)), run.t);
}

/** The commands cannot be played as they stand, so they are not those of this game. */
export class ReplayMismatch extends Error {}

export class Timeline {
  readonly first: GameRun;
  /** Those after `first`. */
  readonly commands: readonly TimedCommand[];
  readonly lastT: number;
  readonly lastMove: number;
  /** Oldest first. They are laid as the game is first played through. */
  readonly #checkpoints: GameRun[];
  #furthestMove: number;
  #effortSinceCheckpoint = 0;

  constructor(first: GameRun, commands: readonly TimedCommand[], lastT: number) {
    this.first = first;
    this.commands = commands;
    this.lastT = lastT;
    this.lastMove = lastT + lengthOf(first.commands) + commands.length;
    this.#checkpoints = [first];
    this.#furthestMove = movesOf(first);
  }

  /** A new run, after `t` steps and before the commands given then. */
  at(t: number): GameRun {
    return this.atMove(this.movesBy(t));
  }

  /** A new run after this many moves, or at the nearer end. */
  atMove(move: number): GameRun {
    const nearest = this.#checkpoints.findLastIndex((run) => movesOf(run) <= move);
    const run = copyRun(itemAt(this.#checkpoints, Math.max(0, nearest)));
    while (movesOf(run) < Math.min(move, this.lastMove)) this.move(run);
    return run;
  }

  /** The moves made by the time that step `t` has been taken. */
  movesBy(t: number): number {
    return t + lengthOf(this.first.commands) + this.commands.findLastIndex((timed) => timed.t < t) + 1;
  }

  /** Yields the run `at` each `t`, both ends included. It is one copy, changed in place. */
  *walk(from: number, to: number): Generator<GameRun> {
    const run = this.at(from);
    yield run;
    while (run.t < Math.min(to, this.lastT)) if (this.move(run) === 'step') yield run;
  }

  /** Yields the run at its start and after every move. It is one copy, changed in place. */
  *play(): Generator<GameRun> {
    const run = copyRun(this.first);
    yield run;
    while (movesOf(run) < this.lastMove) {
      this.move(run);
      yield run;
    }
  }

  /** The command that is a run's next move, if its next move is not a step. */
  commandDue(run: GameRun): TimedCommand | undefined {
    const next = this.commands[lengthOf(run.commands) - lengthOf(this.first.commands)];
    return next && next.t <= run.t ? next : undefined;
  }

  /** Makes the next move, in place, in a run of this timeline that has not reached its end. */
  move(run: GameRun): 'command' | 'step' {
    const due = this.commandDue(run);
    const status = statusOf(run);
    if (due) {
      const reason = due.t === run.t ? send(run, due.command) : 'It is out of order.';
      if (reason !== null)
        throw new ReplayMismatch(`the ${due.command.kind} command at t ${due.t} is refused. ${reason}`);
      this.#note(run, EFFORT.command);
      return 'command';
    }
    if (status !== 'realtime' && status !== 'turn')
      throw new ReplayMismatch(`the game ${status === 'waiting' ? 'waits for a command' : 'is over'} at t ${run.t}.`);
    step(run);
    this.#note(run, EFFORT[status]);
    return 'step';
  }

  #note(run: GameRun, effort: number): void {
    if (movesOf(run) <= this.#furthestMove) return;
    this.#furthestMove = movesOf(run);
    this.#effortSinceCheckpoint += effort;
    if (this.#effortSinceCheckpoint < EFFORT_BETWEEN_CHECKPOINTS) return;
    this.#effortSinceCheckpoint = 0;
    this.#checkpoints.push(copyRun(run));
  }
}

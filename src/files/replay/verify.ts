import type { GameRun } from '../../games/game';
import { resultOf } from '../../games/play';
import { Derailed, movesOf } from '../../games/timeline';
import { itemAt } from '../../kernel/lists';
import { entriesOf, lengthOf } from '../../kernel/log';
import { hashRun } from '../../kernel/run';
import { commandsHash, writtenHash } from './format';
import type { ExactReplay } from './read';

export interface Difference {
  /** Counted from 1. */
  checkpoint: number;
  t: number;
  message: string;
}

/** Plays a replay again, yielding the run after every move. Returns the first checkpoint that differs, if any does. */
export function* verifying(replay: ExactReplay): Generator<GameRun, Difference | null> {
  const { checkpoints } = replay.file;
  let due = 0;
  const differs = (cause: string): Difference => {
    const { t } = itemAt(checkpoints, due);
    const message = `checkpoint ${due + 1} of ${checkpoints.length}, at t ${t}, differs: ${cause}`;
    return { checkpoint: due + 1, t, message };
  };
  try {
    for (const run of replay.timeline.play()) {
      yield run;
      const { t, commands } = itemAt(checkpoints, due);
      if (movesOf(run) < t + commands) continue;
      const isLast = due === checkpoints.length - 1;
      const cause = checkpointFault(replay, due, run) ?? (isLast ? endingFault(replay, run) : null);
      if (cause !== null) return differs(cause);
      if (isLast) return null;
      due += 1;
    }
  } catch (error) {
    if (error instanceof Derailed) return differs(error.message);
    throw error;
  }
  return differs('the commands run out before it.');
}

export function firstDifference(replay: ExactReplay): Difference | null {
  const work = verifying(replay);
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

function checkpointFault({ file, timeline }: ExactReplay, index: number, run: GameRun): string | null {
  const { t, commands, events, hash, state, random, ...recorded } = itemAt(file.checkpoints, index);
  const before = file.checkpoints[index - 1] ?? { commands: 0, events: 0 };
  const sent = timeline.commands.slice(before.commands, commands);
  if (run.t !== t || commandsHash(sent, run.game.commandSchema) !== recorded.commandsHash) {
    return 'the commands that lead to it are not those recorded.';
  }
  if (hashRun(run) !== hash) return `its hash is ${hash}, and playing gives ${hashRun(run)}.`;
  if (writtenHash({ state, random }) !== hash) return 'its state does not match its hash.';
  const logged = entriesOf(run.events, before.events).map((entry) => ({ t: entry.t, ...entry.event }));
  const isLogTrue = writtenHash(logged) === writtenHash(file.events.slice(before.events, events));
  return isLogTrue ? null : 'the events that lead to it are not those logged.';
}

function endingFault({ file, timeline }: ExactReplay, run: GameRun): string | null {
  if (movesOf(run) !== timeline.lastMove) return 'it is the last, and the game does not stop there.';
  if (lengthOf(run.events) !== file.events.length) return 'it is the last, and the log goes on after it.';
  const { outcome, hash } = resultOf(run);
  return outcome === file.result.outcome && hash === file.result.hash ? null : 'the result is not the one recorded.';
}

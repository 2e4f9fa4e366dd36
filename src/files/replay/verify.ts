import type { GameRun } from '../../games/game';
import { ReplayMismatch, movesOf } from '../../games/replay/timeline';
import { itemAt } from '../../kernel/lists';
import { entriesOf, lengthOf } from '../../kernel/log';
import { hashRun, summaryOf } from '../../kernel/run';
import { playHashOf } from '../play-hash';
import { commandsHash, writtenHash } from './format';
import type { ExactReplay } from './read';
import { isResult } from './game-record';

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
    if (error instanceof ReplayMismatch) return differs(error.message);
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
  if (hashRun(run) !== hash && !isSamePlay(run, { state: run.state, random: run.random }, { state, random }))
    return `its hash is ${hash}, and playing gives ${hashRun(run)}.`;
  if (writtenHash({ state, random }) !== hash) return 'its state does not match its hash.';
  if (run.game.headline(summaryOf(run)) !== recorded.headline) return 'its headline is not that of its state.';
  const logged = entriesOf(run.events, before.events).map((entry) => ({ t: entry.t, ...entry.event }));
  const isLogTrue = isSamePlay(run, JSON.parse(JSON.stringify(logged)), file.events.slice(before.events, events));
  return isLogTrue ? null : 'the events that lead to it are not those logged.';
}

function endingFault({ file, timeline }: ExactReplay, run: GameRun): string | null {
  if (movesOf(run) !== timeline.lastMove) return 'it is the last, and the game does not stop there.';
  if (lengthOf(run.events) !== file.events.length) return 'it is the last, and the log goes on after it.';
  const { hash, headline } = itemAt(file.checkpoints, file.checkpoints.length - 1);
  const isTrue = isResult(run, file.result) && hash === file.result.hash && headline === file.result.headline;
  return isTrue ? null : 'the result is not the one recorded.';
}

/** Words may have changed since. A fixed game shares its simulation, which may since have grown fields for others. */
function isSamePlay({ game }: GameRun, played: unknown, recorded: unknown): boolean {
  return playHashOf(game.isFixed ? withKeysOf(recorded, played) : played) === playHashOf(recorded);
}

function withKeysOf(model: unknown, value: unknown): unknown {
  if (typeof model !== 'object' || typeof value !== 'object' || !model || !value) return value;
  const parts = new Map(Object.entries(model));
  if (Array.isArray(value)) return value.map((item, index) => withKeysOf(parts.get(String(index)), item));
  const kept = Object.entries(value).filter(([key]) => parts.has(key));
  return Object.fromEntries(kept.map(([key, part]) => [key, withKeysOf(parts.get(key), part)]));
}

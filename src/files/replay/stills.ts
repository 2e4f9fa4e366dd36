// Under other rules nothing can be played again, but a replay's checkpoints can still be looked at, one after another.
import type { Game, GameRun } from '../../games/game';
import { markingOf } from '../../games/replay/marks';
import type { Playback } from '../../games/replay/playback';
import { beginningOf } from '../../games/replay/timeline';
import { stepsIn } from '../../kernel/contract';
import { itemAt } from '../../kernel/lists';
import { checkState } from '../saved-game';
import type { Checkpoint, ReplayFile } from './format';
import type { ForeignReplay } from './read';

export const STILL_TIME = stepsIn(2);

/** Null if today's game cannot show them. */
export function stillsOf({ file, game }: ForeignReplay): Playback | null {
  const stills = file.checkpoints.flatMap((checkpoint) => (game && stillOf(checkpoint, file.seed, game)) ?? []);
  if (stills.length < file.checkpoints.length) return null;
  const at = (time: number) => itemAt(stills, Math.min(Math.floor(time / STILL_TIME), stills.length - 1));
  const marks = file.checkpoints.flatMap((_, index) =>
    eventsBefore(file, index).flatMap((event) => {
      const marking = markingOf(event);
      return marking ? { ...marking, time: index * STILL_TIME } : [];
    }),
  );
  return {
    length: (stills.length - 1) * STILL_TIME,
    opensAt: 0,
    marks,
    at,
    onFrom: (run, time) => (run.state === at(time).state ? null : at(time)),
  };
}

/** Those logged between a checkpoint and the one before. */
export function eventsBefore({ checkpoints, events }: ReplayFile, index: number): ReplayFile['events'] {
  return events.slice(checkpoints[index - 1]?.events ?? 0, checkpoints[index]?.events);
}

/** It is its own origin, like a save from before a rebalance, so it can be taken over. */
function stillOf({ t, random, state }: Checkpoint, seed: string, game: Game): GameRun | null {
  try {
    const origin = { t, random, state: game.stateSchema.parse(state), commandsBefore: 0 };
    checkState(game, origin.state, []);
    return beginningOf({ game, seed, origin, commands: null });
  } catch {
    // Its shape has changed, or it names content that has.
    return null;
  }
}

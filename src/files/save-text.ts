// Writing a save. It stands apart from reading one, so that a game can save itself without loading the reader.
import type { GameRun } from '../games/game';
import { hashOf } from '../kernel/hash';
import { entriesOf, lengthOf } from '../kernel/log';
import { hashRun, isRefused } from '../kernel/run';
import { carriedSetupOf, stampOf } from './rules-stamp';

export const SAVE_FORMAT = 'coldwake-save';
export const REPLAY_FORMAT = 'coldwake-replay';
/** Of saves, replays and links alike. It rises with each step in `game-migrations.ts`. */
export const GAME_FILE_VERSION = 2;

/** Enough to fill any screen's log. */
const MOST_SAVED_EVENTS = 400;

export function saveText(run: GameRun): string {
  return saveAround(run, [JSON.stringify(entriesOf(run.commands)).slice(1, -1)]).join('');
}

/** A save in pieces, around those of its list of commands. */
export function saveAround<Piece>(run: GameRun, commands: Piece[]): (string | Piece)[] {
  const { game, seed, t, state, random, origin } = run;
  const events = entriesOf(run.events, lengthOf(run.events) - MOST_SAVED_EVENTS)
    .filter(({ event }) => !isRefused(event))
    .map((logged) => ({ t: logged.t, event: logged.event }));
  const moment = JSON.stringify({
    format: SAVE_FORMAT,
    version: GAME_FILE_VERSION,
    game: game.recipe,
    ...stampOf(game),
    seed,
    t,
    hash: hashRun(run),
    ...carriedSetupOf(game),
    state,
    random,
    origin,
    log: { hash: hashOf(JSON.stringify(events)), events },
  });
  return [`${moment.slice(0, -1)},"commands":[`, ...commands, ']}\n'];
}

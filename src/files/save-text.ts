// Writing a save. It stands apart from reading one, so that a game can save itself without loading the reader.
import type { Game, GameRun } from '../games/game';
import { hashOf } from '../kernel/hash';
import { entriesOf } from '../kernel/log';
import { memoised } from '../kernel/memo';
import { hashRun } from '../kernel/run';
import { type Migrations, newestVersion } from './migrations';

export const SAVE_FORMAT = 'coldwake-save';
export const SAVE_MIGRATIONS: Migrations = [];
export const SAVE_VERSION = newestVersion(SAVE_MIGRATIONS);

export const contentHashOf = memoised((game: Game) => hashOf(game.setup));

export function saveText(run: GameRun): string {
  return saveAround(run, [JSON.stringify(entriesOf(run.commands)).slice(1, -1)]).join('');
}

/** A save in pieces, around those of its list of commands. */
export function saveAround<Piece>(run: GameRun, commands: Piece[]): (string | Piece)[] {
  const { game, seed, t, state, random, origin } = run;
  const moment = JSON.stringify({
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    game: game.recipe,
    rulesVersion: game.simulation.rulesVersion,
    contentHash: contentHashOf(game),
    seed,
    t,
    hash: hashRun(run),
    state,
    random,
    origin,
  });
  return [`${moment.slice(0, -1)},"commands":[`, ...commands, ']}\n'];
}

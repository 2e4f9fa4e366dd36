// Writing a save. It stands apart from reading one, so that a game can save itself without loading the reader.
import type { Game, GameRun } from '../games/game';
import { hashOf } from '../kernel/hash';
import { entriesOf, lengthOf } from '../kernel/log';
import { memoised } from '../kernel/memo';
import { hashRun } from '../kernel/run';
import { type Migrations, newestVersion } from './migrations';

export const SAVE_FORMAT = 'coldwake-save';
export const SAVE_MIGRATIONS: Migrations = [];
export const SAVE_VERSION = newestVersion(SAVE_MIGRATIONS);

export const contentHashOf = memoised((game: Game) => hashOf(game.setup));

type Commands = GameRun['commands'];

/** The log that was written last. The next is nearly always the same one, a little longer. */
let written: { commands: Commands; text: string } = { commands: null, text: '' };

export function saveText(run: GameRun): string {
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
  return `${moment.slice(0, -1)},"commands":[${commandsText(run.commands)}]}\n`;
}

function commandsText(commands: Commands): string {
  const known = startsWith(commands, written.commands) ? written : { commands: null, text: '' };
  const added = JSON.stringify(entriesOf(commands, lengthOf(known.commands))).slice(1, -1);
  written = { commands, text: known.text && added ? `${known.text},${added}` : known.text + added };
  return written.text;
}

function startsWith(commands: Commands, start: Commands): boolean {
  let link = commands;
  while (link && link.length > lengthOf(start)) link = link.before;
  return link === start;
}

// A long game's commands are most of its save, and too many to hand to the browser every few seconds. So all but the
// latest are sealed in a blob, which the browser copies off the main thread.
import { saveAround } from '../../files/save-text';
import type { GameRun } from '../../games/game';
import { entriesOf, lengthOf } from '../../kernel/log';

export const MOST_LOOSE_COMMANDS = 250;

/** Joined, they are the text of a save file. */
export type Pieces = (string | Blob)[];

type Commands = GameRun['commands'];

const NONE: { commands: Commands; pieces: Pieces } = { commands: null, pieces: [] };
let sealed = NONE;

export function savePieces(run: GameRun): Pieces {
  const { commands } = run;
  if (!startsWith(commands, sealed.commands)) sealed = NONE;
  const loose = entriesOf(commands, lengthOf(sealed.commands));
  const comma = sealed.commands && loose.length > 0 ? ',' : '';
  let pieces = [...sealed.pieces, comma + JSON.stringify(loose).slice(1, -1)];
  if (loose.length > MOST_LOOSE_COMMANDS) {
    pieces = [new Blob(pieces)];
    sealed = { commands, pieces };
  }
  return saveAround(run, pieces);
}

function startsWith(commands: Commands, start: Commands): boolean {
  let link = commands;
  while (link && link.length > lengthOf(start)) link = link.before;
  return link === start;
}

// A long game's commands are most of its save, and too many to turn into text every few seconds. So only the new ones
// are. It is all strings, because Safari's private mode refuses a Blob.
import { saveAround } from '../../files/save-text';
import type { GameRun } from '../../games/game';
import { entriesOf, lengthOf, startsWith } from '../../kernel/log';

const NONE: { commands: GameRun['commands']; text: string } = { commands: null, text: '' };
let written = NONE;

/** Joined, they are the text of a save file. */
export function savePieces(run: GameRun): string[] {
  const { commands } = run;
  if (!startsWith(commands, written.commands)) written = NONE;
  const added = entriesOf(commands, lengthOf(written.commands));
  const comma = written.commands && added.length > 0 ? ',' : '';
  written = { commands, text: written.text + comma + JSON.stringify(added).slice(1, -1) };
  return saveAround(run, [written.text]);
}

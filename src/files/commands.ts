import * as z from 'zod/mini';
import { openLines } from '../content/reader/document';
import { checkSize, decodeText, MOST_TYPED_BYTES, type SourceFile } from '../content/reader/text';
import type { Game, GameRun } from '../games/game';
import { countSchema } from '../kernel/fields';
import { canonicalJson } from '../kernel/hash';
import { entriesOf } from '../kernel/log';
import type { TimedCommand } from '../kernel/run';

const timeSchema = z.object({ t: countSchema });

/** Sorted by `t`. Commands with the same `t` keep their order. */
export function readCommands(file: SourceFile, game: Game): TimedCommand[] {
  checkSize(file.name, file.bytes.length, MOST_TYPED_BYTES);
  return Array.from(openLines({ name: file.name, text: decodeText(file) }), (line) => ({
    t: line.read(timeSchema).t,
    command: line.read(game.commandSchema, ['t']),
  })).toSorted((a, b) => a.t - b.t);
}

/** Leaves out what a resumed run has had: all that is earlier, and what it has already taken at this very step. */
export function commandsStillToCome(commands: TimedCommand[], run: GameRun): TimedCommand[] {
  const taken = entriesOf(run.commands)
    .filter(({ t }) => t === run.t)
    .map(canonicalJson);
  return commands.filter((timed) => {
    if (timed.t !== run.t) return timed.t > run.t;
    const index = taken.indexOf(canonicalJson(timed));
    if (index >= 0) taken.splice(index, 1);
    return index < 0;
  });
}

import * as z from 'zod/mini';
import { openDocument } from '../content/reader/document';
import { Problem } from '../content/reader/problem';
import { checkSize, MOST_SAVED_BYTES, type SourceFile } from '../content/reader/text';
import type { GameRun } from '../games/game';
import { readSave, SAVE_FORMAT, SAVE_VERSION } from './save';

export type Opened = { format: typeof SAVE_FORMAT; run: GameRun };

const headerSchema = z.object({ format: z.enum([SAVE_FORMAT]), version: z.int().check(z.gte(1)) });

/** Opens a file of any of the game's formats: each names itself. */
export async function openFile(file: SourceFile): Promise<Opened> {
  checkSize(file.name, file.bytes.length, MOST_SAVED_BYTES);
  const document = openDocument(file);
  const { format, version } = document.read(headerSchema);
  if (version > SAVE_VERSION) {
    throw document.errorFor(new Problem(['version'], `${version} is from a newer Coldwake. Update to open it.`));
  }
  return { format, run: await readSave(document) };
}

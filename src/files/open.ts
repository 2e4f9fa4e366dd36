import * as z from 'zod/mini';
import { JsonDocument } from '../content/reader/document';
import { Problem } from '../content/reader/problem';
import { checkSize, decodeText, MOST_SAVED_BYTES, MOST_TYPED_BYTES, type SourceFile } from '../content/reader/text';
import type { Game, GameRun } from '../games/game';
import { loadScenarioFile } from '../games/scenario-file';
import { migrated } from './migrations';
import { readSave } from './save';
import { SAVE_FORMAT, SAVE_MIGRATIONS, SAVE_VERSION } from './save-text';

const SCENARIO_FORMAT = 'coldwake-scenario';
const NEWEST_VERSIONS = { [SCENARIO_FORMAT]: 1, [SAVE_FORMAT]: SAVE_VERSION };

export interface Opened {
  format: string;
  game: Game;
  /** From a save. */
  run: GameRun | null;
}

const headerSchema = z.object({ format: z.enum([SCENARIO_FORMAT, SAVE_FORMAT]), version: z.int().check(z.gte(1)) });

/** Opens a file of any of the game's formats: each names itself. The options are for a scenario. */
export async function openFile(file: SourceFile, options: Record<string, string> = {}): Promise<Opened> {
  checkSize(file.name, file.bytes.length, MOST_SAVED_BYTES);
  const text = decodeText(file);
  // Only a save may be larger, so anything else that is can be refused before it is parsed.
  if (!/coldwake.save/i.test(text)) checkSize(file.name, file.bytes.length, MOST_TYPED_BYTES);
  const document = new JsonDocument(file.name, text);
  const { format, version } = document.read(headerSchema);
  if (version > NEWEST_VERSIONS[format]) {
    throw document.errorFor(new Problem(['version'], `${version} is from a newer Coldwake. Update to open it.`));
  }
  if (format === SAVE_FORMAT) {
    const run = await readSave(version === SAVE_VERSION ? document : migratedSave(file.name, document));
    return { format, game: run.game, run };
  }
  checkSize(file.name, file.bytes.length, MOST_TYPED_BYTES);
  const game = await loadScenarioFile({ name: file.name, text }, options);
  return { format, game, run: null };
}

function migratedSave(name: string, older: JsonDocument): JsonDocument {
  const save = older.read(z.looseObject(headerSchema.shape));
  return new JsonDocument(name, JSON.stringify(migrated(save, SAVE_MIGRATIONS)));
}

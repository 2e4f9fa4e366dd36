import * as z from 'zod/mini';
import { InputError } from '../content/input-error';
import { PACK_FORMAT } from '../content/packs/format';
import { JsonDocument } from '../content/reader/document';
import { unpacked } from '../content/reader/packed';
import { Problem } from '../content/reader/problem';
import { checkSize, decodeText, type TextFile, MOST_TYPED_BYTES, type SourceFile } from '../content/reader/text';
import type { Game, GameRun } from '../games/game';
import { loadScenarioFile } from '../games/scenario-file';
import { upToDate } from './game-migrations';
import { type Backup, BACKUP_FORMAT, isBackupText, readBackup } from './backup';
import type { Replay } from './replay/read';
import { readSave } from './save';
import { GAME_FILE_VERSION, REPLAY_FORMAT, SAVE_FORMAT } from './save-text';

const SCENARIO_FORMAT = 'coldwake-scenario';
const NEWEST_VERSIONS = { [SCENARIO_FORMAT]: 1, [SAVE_FORMAT]: GAME_FILE_VERSION, [REPLAY_FORMAT]: GAME_FILE_VERSION };
/** Reading the header need not walk through these. */
const BULKY_KEYS = ['checkpoints', 'events', 'commands', 'state'];

export interface Opened {
  format: string;
  game: Game;
  /** From a save. */
  run: GameRun | null;
}

const headerSchema = z.object({
  format: z.enum([SCENARIO_FORMAT, PACK_FORMAT, SAVE_FORMAT, REPLAY_FORMAT]),
  version: z.int().check(z.gte(1)),
});

/** Opens a file that can be played: a scenario or a save. */
export async function openFile(...given: Parameters<typeof openAnyFile>): Promise<Opened> {
  const opened = await openAnyFile(...given);
  if ('backup' in opened)
    throw new InputError(`${given[0].name}: a backup is not a game. Restore it by opening it in the browser.`);
  if (!('replay' in opened)) return opened;
  throw new InputError(`${given[0].name}: a replay is not a game. Use coldwake verify, or open it in the browser.`);
}

/** Opens a scenario, a save, a replay or a backup: each names itself. The options and packs are for a scenario. */
export async function openAnyFile(
  source: SourceFile,
  options: Record<string, string> = {},
  packs: TextFile[] | (() => Promise<TextFile[]>) = [],
): Promise<Opened | { format: string; replay: Replay } | { format: string; backup: Backup }> {
  const file = await unpacked(source);
  const text = decodeText(file);
  if (isBackupText(text)) return { format: BACKUP_FORMAT, backup: readBackup(file.name, text) };
  // Only a save or a replay may be larger, so anything else that is can be refused before it is parsed.
  if (!/coldwake.(save|replay)/i.test(text)) checkSize(file.name, file.bytes.length, MOST_TYPED_BYTES);
  const document = new JsonDocument(file.name, text);
  const { format, version } = document.read(headerSchema, BULKY_KEYS);
  if (format === PACK_FORMAT)
    throw new InputError(`${file.name}: a pack is not a game. Name a scenario, and add --pack ${file.name}.`);
  if (version > NEWEST_VERSIONS[format]) {
    throw document.errorFor(new Problem(['version'], `${version} is from a newer Coldwake. Update to open it.`));
  }
  if (format === REPLAY_FORMAT) {
    return { format, replay: await (await import('./replay/read')).readReplay(await upToDate(document, version)) };
  }
  if (format === SAVE_FORMAT) {
    const run = await readSave(await upToDate(document, version));
    return { format, game: run.game, run };
  }
  checkSize(file.name, file.bytes.length, MOST_TYPED_BYTES);
  const game = await loadScenarioFile({ name: file.name, text }, options, Array.isArray(packs) ? packs : await packs());
  return { format, game, run: null };
}

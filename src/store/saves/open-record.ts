import { InputError } from '../../content/input-error';
import type { Stored } from '../../files/migrations';
import { openFile } from '../../files/open';
import type { GameRun } from '../../games/game';
import { readRecord, type SaveRecord } from './record';

/** Returns why not, if it does not open. Any other error, such as a game's code failing to load, is thrown. */
export async function openRecord(stored?: Stored): Promise<{ record: SaveRecord; run: GameRun } | InputError> {
  const record = readRecord(stored);
  if (record instanceof InputError) return record;
  const read = () => new Blob(record.pieces).arrayBuffer();
  const bytes = await read()
    .catch(read)
    .catch(() => null);
  if (!bytes) return new InputError('The browser could not read a part of it.');
  try {
    const { run } = await openFile({ name: 'The save', bytes: new Uint8Array(bytes) });
    return run ? { record, run } : new InputError('It holds no saved game.');
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

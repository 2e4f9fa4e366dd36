// Packs as the browser keeps them: a record each, in a database of their own, since one may be too large for localStorage.
import * as z from 'zod/mini';
import { InputError } from '../../content/input-error';
import { migrated, type Migrations, newestVersion, type Stored } from '../../files/migrations';
import { openDatabase } from '../open-database';

const PACKS = 'packs';
const MIGRATIONS: Migrations = [];
const VERSION = newestVersion(MIGRATIONS);

const versionSchema = z.looseObject({ version: z.int() });
/** It tells a backup which of two is newer. A record without one is the older. */
const timeSchema = z.catch(z.number(), 0);
const recordSchema = z.object({
  name: z.string(),
  text: z.string(),
  isOn: z.boolean(),
  addedAt: timeSchema,
  switchedAt: timeSchema,
});
export type PackRecord = z.infer<typeof recordSchema>;

const { inTable } = openDatabase('coldwake-packs', (empty) => empty.createObjectStore(PACKS, { autoIncrement: true }));

/** By key, oldest first. */
export function storedPacks(): Promise<[number, unknown][]> {
  return inTable(PACKS, 'readonly', async (store) => {
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return keys.map((key, index) => [Number(key), values[index]]);
  });
}

export function readPackRecord(stored: unknown): PackRecord {
  const { data } = versionSchema.safeParse(stored);
  if (data && data.version > VERSION) throw new InputError('it was kept by a newer Coldwake. Update to use it.');
  const record = data && recordSchema.safeParse(migrated(data, MIGRATIONS)).data;
  if (!record) throw new InputError('the copy in this browser is damaged. Remove it, and add the file again.');
  return record;
}

/** Writes them all or none. One with no key is a new pack. */
export function writeRecords(writes: { stored: unknown; key?: number }[]): Promise<unknown> {
  return inTable(PACKS, 'readwrite', (store) => Promise.all(writes.map(({ stored, key }) => store.put(stored, key))));
}

export function toStored(record: PackRecord): Stored {
  return { version: VERSION, ...record };
}

/** Only the switch is written, since another tab may have replaced or removed the pack. */
export function writeSwitch(key: number, isOn: boolean): Promise<void> {
  return inTable(PACKS, 'readwrite', async (store) => {
    const stored: unknown = await store.get(key);
    if (stored) await store.put(toStored({ ...readPackRecord(stored), isOn, switchedAt: Date.now() }), key);
  });
}

export function deleteRecord(key: number): Promise<void> {
  return inTable(PACKS, 'readwrite', (store) => store.delete(key));
}

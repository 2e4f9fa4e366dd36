// Packs as the browser keeps them: a record each, in a database of their own, since one may be too large for localStorage.
import { type IDBPObjectStore, openDB } from 'idb';
import * as z from 'zod/mini';
import { InputError } from '../content/input-error';
import type { TextFile } from '../content/reader/text';
import { migrated, type Migrations, newestVersion } from '../files/migrations';

const [DATABASE, PACKS] = ['coldwake-packs', 'packs'];
const MIGRATIONS: Migrations = [];
const VERSION = newestVersion(MIGRATIONS);

const versionSchema = z.looseObject({ version: z.int() });
const recordSchema = z.object({ name: z.string(), text: z.string(), isOn: z.boolean() });

export interface PackRecord extends TextFile {
  isOn: boolean;
}

/** By key, oldest first. */
export function storedPacks(): Promise<[number, unknown][]> {
  return withStore('readonly', async (store) => {
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return keys.map((key, index) => [Number(key), values[index]]);
  });
}

export function readRecord(stored: unknown): PackRecord {
  const { data } = versionSchema.safeParse(stored);
  if (data && data.version > VERSION) throw new InputError('it was kept by a newer Coldwake. Update to use it.');
  const record = data && recordSchema.safeParse(migrated(data, MIGRATIONS)).data;
  if (!record) throw new InputError('the copy in this browser is damaged. Remove it, and add the file again.');
  return record;
}

/** With no key, it is a new pack. */
export async function writeRecord(record: PackRecord, key?: number): Promise<void> {
  await withStore('readwrite', (store) => store.put({ version: VERSION, ...record }, key));
}

export function deleteRecord(key: number): Promise<void> {
  return withStore('readwrite', (store) => store.delete(key));
}

async function withStore<Mode extends 'readonly' | 'readwrite', Value>(
  mode: Mode,
  work: (store: IDBPObjectStore<unknown, [string], string, Mode>) => Promise<Value>,
): Promise<Value> {
  const database = await openDB(DATABASE, 1, {
    upgrade: (fresh) => void fresh.createObjectStore(PACKS, { autoIncrement: true }),
  });
  try {
    const transaction = database.transaction(PACKS, mode);
    const [value] = await Promise.all([work(transaction.store), transaction.done]);
    return value;
  } finally {
    database.close();
  }
}

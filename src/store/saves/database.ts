import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Stored } from '../../files/migrations';

/** What is read back may be damaged or newer, so it has no type until it has been checked. */
interface Tables extends DBSchema {
  /** Keys rise, so a slot's last is its newest whatever the clock says. */
  saves: { key: number; value: Stored; indexes: { slot: string } };
  /** By the hash of the voyage's last state. */
  pastRuns: { key: string; value: Stored };
}

let connection: Promise<IDBPDatabase<Tables>> | undefined;

/** Once refused it stays refused, so that a page which could not read its saves never writes over them. */
export async function database(): Promise<IDBPDatabase<Tables>> {
  connection ??= openDB<Tables>('coldwake', 1, {
    upgrade(created) {
      created.createObjectStore('saves', { autoIncrement: true }).createIndex('slot', 'slot');
      created.createObjectStore('pastRuns');
    },
    blocking: () => void disconnect(),
    terminated: () => (connection = undefined),
  });
  return connection;
}

/** Makes way for a tab that is upgrading or deleting the database. */
async function disconnect(): Promise<void> {
  const closing = connection;
  connection = undefined;
  (await closing)?.close();
}

/** Each slot's keys, newest first. The slot that was saved last comes first. */
export async function keysBySlot(): Promise<Map<string, number[]>> {
  const index = (await database()).transaction('saves').store.index('slot');
  const saves: { slotId: string; key: number }[] = [];
  for (let cursor = await index.openKeyCursor(); cursor; cursor = await cursor.continue()) {
    saves.push({ slotId: cursor.key, key: cursor.primaryKey });
  }
  const slots = new Map<string, number[]>();
  for (const { slotId, key } of saves.toSorted((a, b) => b.key - a.key)) {
    slots.set(slotId, [...(slots.get(slotId) ?? []), key]);
  }
  return slots;
}

/** Undefined if it has gone, or the browser cannot read it. */
export async function storedSave(key: number): Promise<Stored | undefined> {
  return (await database()).get('saves', key).catch(() => undefined);
}

export async function deleteSaves(keys: number[]): Promise<void> {
  const { store, done } = (await database()).transaction('saves', 'readwrite');
  await Promise.all([done, ...keys.map((key) => store.delete(key))]);
}

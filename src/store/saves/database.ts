import type { DBSchema } from 'idb';
import type { Stored } from '../../files/migrations';
import { openDatabase } from '../open-database';

/** What is read back may be damaged or newer, so it has no type until it has been checked. */
interface Tables extends DBSchema {
  /** Keys rise, so a slot's last is its newest whatever the clock says. */
  saves: { key: number; value: Stored; indexes: { slot: string } };
  /** By the hash of the voyage's last state. */
  pastRuns: { key: string; value: Stored };
}

export const withDatabase = openDatabase<Tables>('coldwake', (empty) => {
  empty.createObjectStore('saves', { autoIncrement: true }).createIndex('slot', 'slot');
  empty.createObjectStore('pastRuns');
});

/** Each slot's keys, newest first. The slot that was saved last comes first. */
export function keysBySlot(): Promise<Map<string, number[]>> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('saves');
    const saves: { slotId: string; key: number }[] = [];
    const readKeys = async () => {
      for (let cursor = await store.index('slot').openKeyCursor(); cursor; cursor = await cursor.continue()) {
        saves.push({ slotId: cursor.key, key: cursor.primaryKey });
      }
    };
    await Promise.all([done, readKeys()]);
    const slots = new Map<string, number[]>();
    for (const { slotId, key } of saves.toSorted((a, b) => b.key - a.key)) {
      slots.set(slotId, [...(slots.get(slotId) ?? []), key]);
    }
    return slots;
  });
}

/** Undefined if it has gone, or the browser cannot read it. */
export function storedSave(key: number): Promise<Stored | undefined> {
  return withDatabase((database) => database.get('saves', key)).catch(() => undefined);
}

export function deleteSaves(keys: number[]): Promise<void> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('saves', 'readwrite');
    await Promise.all([done, ...keys.map((key) => store.delete(key))]);
  });
}

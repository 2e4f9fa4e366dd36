import type { DBSchema, IDBPDatabase } from 'idb';
import type { Stored } from '../../files/migrations';
import { openDatabase } from '../open-database';
import { reasonOf } from '../reason';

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
  return readOr(new Map<string, number[]>(), async (database) => {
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

/** Undefined if it has gone, or the browser says that it has lost it for good. A read that merely failed is thrown. */
export function storedSave(key: number): Promise<Stored | undefined> {
  return withDatabase((database) => database.get('saves', key)).catch((error: unknown) => {
    if (nameOf(error) !== 'NotReadableError') throw error;
    return undefined;
  });
}

export async function deleteSaves(keys: number[]): Promise<void> {
  if (keys.length === 0) return;
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('saves', 'readwrite');
    await Promise.all([done, ...keys.map((key) => store.delete(key))]);
  });
}

/** Only where storage is forbidden is there known to be nothing. Any other failure is thrown. */
export function readOr<Value>(
  nothing: Value,
  read: (database: IDBPDatabase<Tables>) => Promise<Value>,
): Promise<Value> {
  return withDatabase(read).catch((error: unknown) => {
    if (!isForbidden(error)) throw error;
    return nothing;
  });
}

/** Why a read or a write failed, as a sentence. */
export function storageTrouble(error: unknown): string {
  if (isForbidden(error)) return 'The browser forbids storage here.';
  if (nameOf(error) === 'QuotaExceededError') return "The browser's storage is full.";
  if (nameOf(error) === 'VersionError') return 'The saves here belong to a newer Coldwake.';
  return `The browser's storage failed (${reasonOf(error).replace(/\.$/, '')}).`;
}

/** Safari's Lockdown Mode takes IndexedDB away altogether. */
function isForbidden(error: unknown): boolean {
  return nameOf(error) === 'SecurityError' || typeof indexedDB === 'undefined';
}

function nameOf(error: unknown): string | null {
  return error instanceof Error ? error.name : null;
}

import type { DBSchema } from 'idb';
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

export const { withDatabase, inTable } = openDatabase<Tables>('coldwake', (empty) => {
  empty.createObjectStore('saves', { autoIncrement: true }).createIndex('slot', 'slot');
  empty.createObjectStore('pastRuns');
});

/** Each slot's keys, newest first. The slot that was saved last comes first. */
export async function keysBySlot(): Promise<Map<string, number[]>> {
  const saves = await inTable('saves', 'readonly', async (table) => {
    const found: { slotId: string; key: number }[] = [];
    for (let cursor = await table.index('slot').openKeyCursor(); cursor; cursor = await cursor.continue()) {
      found.push({ slotId: cursor.key, key: cursor.primaryKey });
    }
    return found;
  }).catch(noneIfForbidden);
  const slots = new Map<string, number[]>();
  for (const { slotId, key } of saves.toSorted((a, b) => b.key - a.key)) {
    slots.set(slotId, [...(slots.get(slotId) ?? []), key]);
  }
  return slots;
}

/** Undefined if it has gone, or the browser says that it has lost it for good. A read that merely failed is thrown. */
export function storedSave(key: number): Promise<Stored | undefined> {
  return inTable('saves', 'readonly', (table) => table.get(key)).catch((error: unknown) => {
    if (errorName(error) !== 'NotReadableError') throw error;
    return undefined;
  });
}

export async function deleteSaves(keys: number[]): Promise<void> {
  if (keys.length === 0) return;
  await inTable('saves', 'readwrite', (table) => Promise.all(keys.map((key) => table.delete(key))));
}

/** Only where storage is forbidden is there known to be nothing. Any other failure is thrown. */
export function noneIfForbidden(error: unknown): never[] {
  if (!isForbidden(error)) throw error;
  return [];
}

/** Why a read or a write failed, as a sentence. */
export function storageTrouble(error: unknown): string {
  if (isForbidden(error)) return 'The browser forbids storage here.';
  if (errorName(error) === 'QuotaExceededError') return "The browser's storage is full.";
  if (errorName(error) === 'VersionError') return 'The saves here belong to a newer Coldwake.';
  return `The browser's storage failed (${reasonOf(error).replace(/\.$/, '')}).`;
}

/** Safari's Lockdown Mode takes IndexedDB away altogether. */
export function isForbidden(error: unknown): boolean {
  return errorName(error) === 'SecurityError' || typeof indexedDB === 'undefined';
}

function errorName(error: unknown): string | null {
  return error instanceof Error ? error.name : null;
}

// The packs that the player has added. A bad one never stops a game, but none starts without them unless the player says so.
import { create } from 'zustand';
import type { Pack } from '../../content/packs/read';
import type { TextFile } from '../../content/reader/text';
import type { KeptPack } from './kept-packs';
import { storedPacks } from './records';
import { isForbidden } from '../saves/database';

interface PackStore {
  /** Null until the browser has been asked. */
  kept: KeptPack[] | null;
  /** Those that are switched on and work together. */
  active: Pack[];
  /** What the kept packs were worked out from. */
  stored: string | null;
  /** The last read failed, so there may be packs that are not listed. */
  isUnread: boolean;
  /** The player has chosen to play on in this tab while that lasts. */
  goesWithout: boolean;
}

export const usePacks = create<PackStore>(() => ({
  kept: null,
  active: [],
  stored: null,
  isUnread: false,
  goesWithout: false,
}));

let reading = Promise.resolve();

/** Reads the packs again, after any reading under way. It never rejects: a failure goes to the store. */
export function refreshPacks(): Promise<void> {
  reading = reading
    .then(read)
    .catch((error: unknown) =>
      usePacks.setState({ kept: [], active: [], stored: null, isUnread: !isForbidden(error) }),
    );
  return reading;
}

async function read(): Promise<void> {
  const records = await storedPacks();
  const stored = JSON.stringify(records);
  if (stored === usePacks.getState().stored) return;
  const kept = records.length === 0 ? [] : (await import('./kept-packs')).checkKeptPacks(records);
  const active = kept.flatMap(({ pack, isOn, problem }) => (pack && isOn && problem === null ? pack : []));
  usePacks.setState({ kept, active, stored, isUnread: false });
}

export function goWithoutPacks(): void {
  usePacks.setState({ goesWithout: true });
}

export async function activePackFiles(): Promise<TextFile[]> {
  await refreshPacks();
  const { active, isUnread, goesWithout } = usePacks.getState();
  if (isUnread && !goesWithout) throw new Error('your packs could not be read; to play without them, see Packs');
  return active.map(({ file }) => file);
}

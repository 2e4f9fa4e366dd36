// The packs that the player has added. Whatever state they are in, the game starts.
import { create } from 'zustand';
import type { Pack } from '../content/packs/read';
import type { TextFile } from '../content/reader/text';
import type { KeptPack } from './pack-sorting';
import { storedPacks } from './pack-records';

interface PackStore {
  /** Null until the browser has been asked. */
  kept: KeptPack[] | null;
  /** Those that are switched on and work together. */
  active: Pack[];
  /** What the kept packs were worked out from. */
  stored: string | null;
}

export const usePacks = create<PackStore>(() => ({ kept: null, active: [], stored: null }));

let reading = Promise.resolve();

/** Reads the packs again, after any reading under way. It never fails: packs that cannot be had are left off. */
export function refreshPacks(): Promise<void> {
  reading = reading.then(read).catch(() => usePacks.setState({ kept: [], active: [], stored: null }));
  return reading;
}

async function read(): Promise<void> {
  const records = await storedPacks();
  const stored = JSON.stringify(records);
  if (stored === usePacks.getState().stored) return;
  const kept = records.length === 0 ? [] : (await import('./pack-sorting')).sortOut(records);
  const active = kept.flatMap(({ pack, isOn, problem }) => (pack && isOn && problem === null ? pack : []));
  usePacks.setState({ kept, active, stored });
}

export async function activePackFiles(): Promise<TextFile[]> {
  await refreshPacks();
  return usePacks.getState().active.map(({ file }) => file);
}

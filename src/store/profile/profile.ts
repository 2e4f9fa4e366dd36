// Reading and changing the profile. Each change is one transaction, so tabs that write at once lose nothing.
import type { DBSchema } from 'idb';
import { useEffect } from 'react';
import { create } from 'zustand';
import { InputError } from '../../content/input-error';
import { SHIP_CONTENT } from '../../content/ship-content';
import { hashOf } from '../../kernel/hash';
import { openDatabase } from '../open-database';
import { isForbidden, storageTrouble } from '../saves/database';
import { EMPTY_PROFILE, type LoggedVoyage, mergedProfiles, parseProfile, type Profile } from './format';
import { type PastRun, storedPastRuns } from './past-runs';

const KEY = 'profile';

interface Tables extends DBSchema {
  profile: { key: string; value: unknown };
}

// A table in the saves' database would raise its version, and shut out any tab that is still on an earlier release.
const { inTable } = openDatabase<Tables>('coldwake-profile', (empty) => void empty.createObjectStore('profile'));

interface Held {
  profile: Profile;
  isRead: boolean;
  /** Why nothing can be added to it, in sentences. */
  trouble: string | null;
}

const useHeld = create<Held>(() => ({ profile: EMPTY_PROFILE, isRead: false, trouble: null }));

/** Shared by all the parts of a screen that ask at once. */
let reading: Promise<Profile> | undefined;

/** Another tab may have added to it, so it is read again whenever the player comes back. */
export function useProfile(): Held {
  useEffect(() => {
    const read = () => void (reading ??= readProfile().finally(() => (reading = undefined)));
    read();
    window.addEventListener('focus', read);
    return () => window.removeEventListener('focus', read);
  }, []);
  return useHeld();
}

/** As it is stored, whatever state it is in. Undefined if there is none. */
export function storedProfile(): Promise<unknown> {
  return inTable('profile', 'readonly', (table) => table.get(KEY)).catch((error: unknown) => {
    if (!isForbidden(error)) throw error;
  });
}

/** It never rejects. The past voyages stand in for a profile that cannot be used. */
export async function readProfile(): Promise<Profile> {
  try {
    const past = await pastProfile();
    hold(withPast(await storedProfile(), past), past);
  } catch (error) {
    useHeld.setState({ isRead: true, trouble: `Your profile could not be read. ${storageTrouble(error)}` });
  }
  return useHeld.getState().profile;
}

/** One that is damaged or newer is left as it is, and the reason is returned. A failure of storage is thrown. */
export async function changeProfile(change: (profile: Profile) => Profile): Promise<Profile | InputError> {
  const past = await pastProfile();
  const changed = await inTable('profile', 'readwrite', async (table) => {
    const before = withPast(await table.get(KEY), past);
    if (before instanceof InputError) return before;
    const after = change(before);
    if (after !== before) await table.put(after, KEY);
    return after;
  });
  hold(changed, past);
  return changed;
}

type Ending = Pick<PastRun, 'seed' | 'ship' | 'difficulty' | 'rank' | 'sector' | 'outcome' | 'score'>;

/** It is made of what every release has kept of an ending, so that a past voyage and its save are known for one. */
export function voyageId({ seed, ship, difficulty, rank = 0, sector, outcome, score }: Ending): string {
  return hashOf([seed, ship, difficulty, rank, sector, outcome, score]);
}

function hold(found: Profile | InputError, past: Profile): void {
  const isUsable = !(found instanceof InputError);
  useHeld.setState({
    isRead: true,
    profile: isUsable ? found : past,
    trouble: isUsable
      ? null
      : `Your profile ${found.message}, and is left as it is. You can still play, but earn no feats.`,
  });
}

function withPast(stored: unknown, past: Profile): Profile | InputError {
  const profile = stored === undefined ? EMPTY_PROFILE : parseProfile(stored);
  return profile instanceof InputError ? profile : mergedProfiles(profile, past);
}

/** Looked at every time, since an old backup or a tab on an earlier release can add to them. */
async function pastProfile(): Promise<Profile> {
  return mergedProfiles(EMPTY_PROFILE, { ...EMPTY_PROFILE, voyages: (await storedPastRuns()).map(loggedFrom) });
}

function loggedFrom(run: PastRun): LoggedVoyage {
  const { endedAt, ship: shipName, difficulty, rank = 0, outcome, sector, score } = run;
  const ship = SHIP_CONTENT.ships.find(({ name }) => name === shipName)?.id ?? shipName;
  return { id: voyageId(run), endedAt, ship, shipName, difficulty, rank, outcome, sector, score };
}

import * as z from 'zod/mini';
import { create } from 'zustand';
import { migrated, type Migrations, newestVersion } from '../files/migrations';

const STORAGE_KEY = 'coldwake-settings';
const MIGRATIONS: Migrations = [];
const VERSION = newestVersion(MIGRATIONS);

export const PAUSE_CAUSES = ['weapons_ready', 'boarders', 'fire', 'breach', 'near_death'] as const;
export type PauseCause = (typeof PAUSE_CAUSES)[number];

/** A setting that is missing or damaged falls back by itself, and costs none of the others. */
const settingsSchema = z.object({
  muted: z.catch(z.boolean(), false),
  dialogue: z.catch(z.boolean(), true),
  autoPause: z.catch(z.array(z.enum(PAUSE_CAUSES)), []),
});
export type Settings = z.infer<typeof settingsSchema>;

export const useSettings = create<Settings>(readStored);

export function changeSettings(changes: Partial<Settings>): void {
  useSettings.setState(changes);
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ version: VERSION, ...useSettings.getState() }));
  } catch {
    // Storage is full or forbidden: the setting holds until the tab closes.
  }
}

function readStored(): Settings {
  try {
    return settingsSchema.parse(migrated(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}'), MIGRATIONS));
  } catch {
    return settingsSchema.parse({});
  }
}

import * as z from 'zod/mini';
import { create } from 'zustand';
import { migrated, type Migrations, newestVersion } from '../files/migrations';

const STORAGE_KEY = 'coldwake-settings';
const MIGRATIONS: Migrations = [];
const VERSION = newestVersion(MIGRATIONS);

export const PAUSE_CAUSES = ['weapons_ready', 'boarders', 'fire', 'breach', 'near_death'] as const;
export type PauseCause = (typeof PAUSE_CAUSES)[number];

export const TEXT_SIZES = ['normal', 'large', 'largest'] as const;
export const REDUCED_MOTION = ['system', 'on', 'off'] as const;

const percent = z.number().check(z.minimum(0), z.maximum(100));
const keyCode = z.string().check(z.regex(/^[A-Z][A-Za-z0-9]{1,23}$/));

/** A setting that is missing or damaged falls back by itself, and costs none of the others. */
const settingsSchema = z.object({
  muted: z.catch(z.boolean(), false),
  dialogue: z.catch(z.boolean(), true),
  autoPause: z.catch(z.array(z.enum(PAUSE_CAUSES)), []),
  effectsVolume: z.catch(percent, 100),
  musicVolume: z.catch(percent, 50),
  textSize: z.catch(z.enum(TEXT_SIZES), 'normal'),
  reducedMotion: z.catch(z.enum(REDUCED_MOTION), 'system'),
  noFlashes: z.catch(z.boolean(), false),
  /** By action, the key of each that has been moved. */
  keys: z.catch(z.record(z.string(), keyCode), {}),
  /** By key, what it typed when it was bound. */
  keyPrints: z.catch(z.record(keyCode, z.string().check(z.maxLength(2))), {}),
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

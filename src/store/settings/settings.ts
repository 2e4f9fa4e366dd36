import * as z from 'zod/mini';
import { create } from 'zustand';
import { migrated, type Migrations, newestVersion, type Stored } from '../../files/migrations';
import { addCrewKeys, moveFightKeys } from './key-migrations';

const STORAGE_KEY = 'coldwake-settings';
const MIGRATIONS: Migrations = [moveFightKeys, (older) => ({ buttons: {}, ...older }), addCrewKeys];
const VERSION = newestVersion(MIGRATIONS);

export const PAUSE_CAUSES = ['weapons_ready', 'boarders', 'fire', 'breach', 'near_death', 'countdown'] as const;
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
  explainsNewThings: z.catch(z.boolean(), true),
  /** Every ship and rank can be picked, earned or not. */
  opensEverything: z.catch(z.boolean(), false),
  /** The ids of the things that have been explained on being first met. */
  explained: z.catch(z.array(z.string()), []),
  /** By action, the key of each that has been moved. */
  keys: z.catch(z.record(z.string(), z.catch(z.optional(keyCode), undefined)), {}),
  /** By action, the gamepad's button for each that has been moved. */
  buttons: z.catch(z.record(z.string(), z.catch(z.optional(z.string().check(z.maxLength(24))), undefined)), {}),
  /** By key, what it typed when it was bound. */
  keyPrints: z.catch(z.record(keyCode, z.string().check(z.maxLength(2))), {}),
});
export type Settings = z.infer<typeof settingsSchema>;

const storedSchema = z.catch(z.looseObject({}), {});
const timesSchema = z.catch(z.record(z.string(), z.number()), {});

/** Settings taken apart, so that each switch, key and cause of a pause is merged by itself. */
export interface SettingParts {
  /** By path, as in `keys.pause`. */
  values: Stored;
  /** By path, when the player last changed it. */
  changedAt: Record<string, number>;
}

/** This tab's changes that storage has not taken. They hold until the tab closes, and go with the next write. */
let unsaved: SettingParts = { values: {}, changedAt: {} };

export const useSettings = create<Settings>(() => settingsSchema.parse({}));

/** Only what differs from this tab's settings is written, so another tab's changes stay. */
export function changeSettings(changes: Partial<Settings>): void {
  const before = valuesOf(useSettings.getState());
  const after = valuesOf({ ...useSettings.getState(), ...changes });
  for (const path in { ...before, ...after }) {
    if (before[path] === after[path]) continue;
    unsaved.values[path] = after[path];
    unsaved.changedAt[path] = Date.now();
  }
  useSettings.setState(changes);
  try {
    writeSettings();
  } catch {
    // The dialog says so.
  }
}

/** Lays this tab's changes, and any others, over what is stored. It throws if that cannot be read or is newer. */
export function writeSettings(others?: SettingParts): void {
  const stored = readSettings();
  if (isNewer(stored)) throw new Error('the settings here belong to a newer Coldwake.');
  const merged = withParts(withParts(stored, unsaved), others ?? unsaved);
  localStorage.setItem(STORAGE_KEY, JSON.stringify(merged));
  unsaved = { values: {}, changedAt: {} };
  useSettings.setState(settingsSchema.parse(merged));
}

export function hasUnsavedSettings(): boolean {
  return Object.keys(unsaved.values).length > 0;
}

/** What is stored, with this tab's changes unless it is newer. It throws if the browser cannot read it. */
export function heldSettings(): Stored {
  const stored = readSettings();
  return isNewer(stored) || !hasUnsavedSettings() ? stored : withParts(stored, unsaved);
}

export function isNewer({ version }: Stored): boolean {
  return Number(version) > VERSION;
}

export function upToDate(stored: unknown): Stored {
  return migrated(storedSchema.parse(stored), MIGRATIONS);
}

export function partsOf(stored: Stored): SettingParts {
  return { values: valuesOf(settingsSchema.parse(stored)), changedAt: timesSchema.parse(stored.changedAt) };
}

export function settingsOf(values: Stored): Settings {
  const under = (name: string) =>
    Object.fromEntries(
      Object.entries(values)
        .filter(([path, value]) => path.startsWith(`${name}.`) && value !== undefined)
        .map(([path, value]) => [path.slice(name.length + 1), value]),
    );
  const autoPause = Object.keys(under('autoPause'));
  const explained = Object.keys(under('explained'));
  return settingsSchema.parse({
    ...values,
    keys: under('keys'),
    buttons: under('buttons'),
    keyPrints: under('keyPrints'),
    autoPause,
    explained,
  });
}

function valuesOf({ keys, buttons, keyPrints, autoPause, explained, ...plain }: Settings): Stored {
  const values: Stored = plain;
  for (const action in keys) values[`keys.${action}`] = keys[action];
  for (const action in buttons) values[`buttons.${action}`] = buttons[action];
  for (const code in keyPrints) values[`keyPrints.${code}`] = keyPrints[code];
  for (const cause of autoPause) values[`autoPause.${cause}`] = true;
  for (const id of explained) values[`explained.${id}`] = true;
  return values;
}

function withParts(stored: Stored, parts: SettingParts): Stored {
  const { values, changedAt } = partsOf(stored);
  return {
    ...stored,
    ...settingsOf({ ...values, ...parts.values }),
    version: VERSION,
    changedAt: { ...changedAt, ...parts.changedAt },
  };
}

function readSettings(): Stored {
  const text = localStorage.getItem(STORAGE_KEY);
  try {
    return upToDate(JSON.parse(text ?? '{}'));
  } catch {
    // It was read, and holds nothing that could be kept.
    return {};
  }
}

function followStorage(): void {
  try {
    useSettings.setState(settingsSchema.parse(withParts(readSettings(), unsaved)));
  } catch {
    // A failed read changes nothing.
  }
}

followStorage();
// A page that Back brings out of the browser's cache has missed the events.
for (const name of ['storage', 'pageshow']) window.addEventListener(name, followStorage);

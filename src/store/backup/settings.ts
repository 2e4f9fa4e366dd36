import { clashingActions } from '../settings/key-groups';
import { clashingOnPad } from '../settings/pad-groups';
import {
  heldSettings,
  isNewer,
  partsOf,
  type SettingParts,
  settingsOf,
  upToDate,
  writeSettings,
} from '../settings/settings';
import { type StoredKind, tally } from './kind';

const NEVER = -1;
const DEFAULTS = partsOf({}).values;

/** Each setting takes the side that changed it last. */
export const settings: StoredKind = {
  name: 'Settings',

  collect() {
    const held = heldSettings();
    const isChanged = Object.keys(held).length > 0;
    return Promise.resolve({ items: isChanged ? [held] : [], summary: isChanged ? 'All, with keys' : 'None changed' });
  },

  restore([item]) {
    const stored = upToDate(item);
    if (isNewer(stored)) throw new Error('they were set in a newer Coldwake.');
    const [here, theirs] = [partsOf(heldSettings()), partsOf(stored)];
    const differing = Object.keys({ ...theirs.values, ...theirs.changedAt }).filter(
      (path) => theirs.values[path] !== here.values[path] && timeOf(theirs, path) > NEVER,
    );
    const newer = differing.filter((path) => timeOf(theirs, path) > timeOf(here, path));
    const taken = withoutClashes(newer, here, theirs);
    if (taken.length > 0) writeSettings(pick(theirs, taken));
    const outcomes = differing
      .filter((path) => !path.startsWith('keyPrints.'))
      .map((path) => {
        if (taken.includes(path)) return 'restored';
        return newer.includes(path) ? 'not restored, as the key has another use here' : 'left as changed here';
      });
    return Promise.resolve(outcomes.length > 0 ? tally('setting', outcomes) : ['Already the same here.']);
  },
};

/** One that was changed before times were kept is older than any that has a time, and newer than a default. */
function timeOf({ values, changedAt }: SettingParts, path: string): number {
  return changedAt[path] ?? (values[path] === DEFAULTS[path] ? NEVER : 0);
}

function pick(parts: SettingParts, paths: string[]): SettingParts {
  return {
    values: Object.fromEntries(paths.map((path) => [path, parts.values[path]])),
    changedAt: Object.fromEntries(paths.map((path) => [path, timeOf(parts, path)])),
  };
}

/** Each side's keys work by themselves, but the two may have given one key to two actions on a screen. */
function withoutClashes(paths: string[], here: SettingParts, theirs: SettingParts): string[] {
  const { keys, buttons } = settingsOf({ ...here.values, ...pick(theirs, paths).values });
  const clashing = [
    ...clashingActions(keys).map((action) => `keys.${action}`),
    ...clashingOnPad(buttons).map((action) => `buttons.${action}`),
  ];
  const rest = paths.filter((path) => !clashing.includes(path));
  return rest.length === paths.length ? paths : withoutClashes(rest, here, theirs);
}

// Which keys of a query string are the game's. Sites that embed it, or pass a link on, add their own.
import { InputError } from '../../content/input-error';
import { isNearMiss, matchName, unknownName } from '../../content/nearest';
import { OPTION_NAMES } from '../../games/options';

const LINK_KEYS = ['scenario', 'seed', 'paused', 'speed', 'bot', 't', 'setup', 'file'];
const KEYS = [...LINK_KEYS, ...OPTION_NAMES];

/** Without the keys that are not ours. A near miss stays, to be explained. What is left is spelt as it was. */
export function ownQuery(search: string): string {
  const isOwn = (part: string) => [...new URLSearchParams(part).keys()].some((key) => isNearMiss(key, KEYS));
  const parts = search.replace(/^\?/, '').split('&').filter(isOwn);
  return parts.length > 0 ? `?${parts.join('&')}` : '';
}

export function readQuery(search: string): Record<string, string> {
  const entries = [...new URLSearchParams(ownQuery(search))];
  const slip = entries.find(([key]) => !LINK_KEYS.includes(key) && !matchName(key, OPTION_NAMES));
  if (slip) throw new InputError(unknownName('key', slip[0], KEYS));
  const repeated = entries.find(([key], index) => entries.findIndex(([other]) => other === key) !== index);
  if (repeated) throw new InputError(`it gives ${repeated[0]} twice. Keep one.`);
  return Object.fromEntries(entries);
}

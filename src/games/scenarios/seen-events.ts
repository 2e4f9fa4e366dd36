// The events that a player has met, as an option: four characters for each, which stay the same as content is added.
import { InputError } from '../../content/input-error';
import { hashOf } from '../../kernel/hash';

const CODE_LENGTH = 4;
/** The oldest are dropped past this, so that a link stays short enough for any server. */
const MOST_CODES = 1000;

const codeOf = (id: string) =>
  parseInt(hashOf(id).slice(0, 8), 16).toString(36).padStart(CODE_LENGTH, '0').slice(-CODE_LENGTH);

/** Give them oldest first. */
export function seenOption(eventIds: string[]): string {
  return eventIds.slice(-MOST_CODES).map(codeOf).join('');
}

/** Codes of events that this game does not have, such as a pack's, are passed over. */
export function readSeen(option: string, events: readonly { id: string }[]): string[] {
  if (option === '') return [];
  if (!/^[\da-z]+$/.test(option) || option.length % CODE_LENGTH !== 0 || option.length > MOST_CODES * CODE_LENGTH)
    throw new InputError('option seen is damaged. The hangar writes it: copy all of it, or leave it out.');
  const ids = new Map(events.map(({ id }) => [codeOf(id), id]));
  return (option.match(new RegExp(`.{${CODE_LENGTH}}`, 'g')) ?? []).flatMap((code) => ids.get(code) ?? []);
}

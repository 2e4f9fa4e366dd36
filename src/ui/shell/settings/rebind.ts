import { actionName, holdersOf } from '../../../store/settings/key-groups';
import { changeSettings, useSettings } from '../../../store/settings/settings';
import type { Key } from '../../input/actions';
import { type Action, codeOf, hasKey, keyName } from '../../input/bindings';
import { nameOfCode } from '../../input/key-names';

/** The rest belong to the browser, or to moving about the page. */
const BINDABLE =
  /^(Key|Digit|Numpad|Arrow|Bracket|Intl|Back)|^(Space|Enter|Minus|Equal|Comma|Period|Slash|Semicolon|Quote|Insert|Delete)$/;

/** Gives an action a key, swapping with whatever had it on the same screen. Returns what happened, or why nothing did. */
export function rebind(action: Action, { code, key, shiftKey }: Key): string {
  if (!BINDABLE.test(code)) return `${code ? nameOfCode(code) : 'That key'} cannot be used. Nothing has changed.`;
  const { keys, keyPrints } = useSettings.getState();
  if (/^\S$/u.test(key) && !shiftKey) changeSettings({ keyPrints: { ...keyPrints, [code]: key } });

  const freed = codeOf(action);
  const displaced = holdersOf(code, action, keys);
  for (const other of displaced) {
    const blocker = holdersOf(freed, other, keys).find((holder) => holder !== action);
    if (blocker)
      return `${nameOfCode(code)} is ${actionName(other)}, which cannot swap: ${nameOfCode(freed)} is also ${actionName(blocker)}. Move ${actionName(other)} first.`;
  }
  changeSettings({
    keys: { ...keys, ...Object.fromEntries(displaced.map((other) => [other, freed])), [action]: code },
  });
  const swaps = displaced.map(
    (other) => `${actionName(other)} had it, and ${hasKey(other) ? `is now ${keyName(other)}` : 'now has no key'}.`,
  );
  return [`${actionName(action)} is now ${nameOfCode(code)}.`, ...swaps].join(' ');
}

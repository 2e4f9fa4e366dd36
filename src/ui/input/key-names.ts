import { create } from 'zustand';
import { useSettings } from '../../store/settings/settings';

declare global {
  interface Navigator {
    keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
  }
}

const SIGNS: Record<string, string> = {
  Escape: 'Esc',
  Minus: '-',
  Equal: '=',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Semicolon: ';',
  Quote: "'",
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Backquote: '`',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};
/** These two keys are known by their arithmetic. */
const AS_ARITHMETIC: Record<string, string> = { '-': '−', '=': '+' };

const useLayout = create<{ printed?: ReadonlyMap<string, string> }>(() => ({}));

/** Only some browsers can say what the keys print, and those refuse inside a frame. */
export async function readKeyboardLayout(): Promise<void> {
  const printed = await navigator.keyboard?.getLayoutMap?.().catch(() => undefined);
  if (printed) useLayout.setState({ printed });
}

/** What the player's keyboard prints at a place. */
export function nameOfCode(code: string): string {
  // AZERTY types a sign on each of these, but prints the figure too.
  if (/^(Digit|Numpad)/.test(code)) return code.replace('Digit', '').replace('Numpad', 'Num ');
  const printed = useLayout.getState().printed?.get(code) ?? useSettings.getState().keyPrints[code];
  const name = printed ?? SIGNS[code] ?? code.replace(/^Key/, '');
  // The capital of ß is two letters.
  return AS_ARITHMETIC[name] ?? (name.toUpperCase().length === 1 ? name.toUpperCase() : name);
}

/** Renders again, with all that is inside, when any key's name may have changed. */
export function useFreshKeyNames(): void {
  useSettings(({ keys }) => keys);
  useLayout(({ printed }) => printed);
}

// Names the cause of a syntax error, from what stands at the place where the scanner stopped.
import { quoted } from '../../kernel/words';

/** What the scanner was looking for. */
export type Wanted = 'key' | 'colon' | 'value' | 'comma' | 'end';

export const CUT_SHORT = 'it stops here, unfinished. Was the file cut short?';

const LOOKED_AT_CHARACTERS = 80;

const BY_START: [RegExp, string][] = [
  [/^\0/, 'it holds zero bytes, so it is damaged, or is UTF-16 with no byte-order mark. Save it again as UTF-8.'],
  [/^(```|~~~)/, 'this is a Markdown code fence. Remove it, and keep only what is between the two fences.'],
  [/^[“”„‟«»‘’]/, 'this is a curly quote, as a word processor makes. Use straight double quotes (").'],
  [/^'/, 'this is a single quote. Keys and text go in double quotes (").'],
  [/^#(?![\da-f]{6}\b)/i, 'a comment starts with //, not with #.'],
];

const MISSING: Record<Wanted, string> = {
  key: 'a key in double quotes is missing.',
  colon: 'a colon is missing.',
  value: 'a value is missing.',
  comma: 'a comma is missing before this.',
  end: 'there is more after the closing bracket. Remove it.',
};

export function slipAt(text: string, offset: number, wanted: Wanted): string {
  const ahead = text.slice(offset, offset + LOOKED_AT_CHARACTERS);
  const known = BY_START.find(([start]) => start.test(ahead));
  if (known) return known[1];
  const [word = ''] = /^[^\s,:[\]{}"]*/.exec(ahead) ?? [];
  if (wanted !== 'end' && endsAt(text, offset + word.length)) return CUT_SHORT;
  if (word && wanted === 'value') return misspelt(word);
  if (word && wanted === 'key') return `a key goes in double quotes: ${quoted(word)}.`;
  return MISSING[wanted];
}

export function endsAt(text: string, offset: number): boolean {
  return text.trimEnd().length <= offset;
}

function misspelt(word: string): string {
  const number = Number(word.replace('−', '-'));
  if (Number.isFinite(number)) return `write the number ${word} as ${number}.`;
  if (/^(true|false|null)$/i.test(word)) return `write ${word} in small letters: ${word.toLowerCase()}.`;
  if (word === 'None') return 'write None as null.';
  if (/^[-+]?(\.?\d|Infinity|NaN)/.test(word)) return `${word} is not a plain number, such as 25 or 0.5.`;
  return `this is not JSON. Text goes in double quotes: ${quoted(word)}.`;
}

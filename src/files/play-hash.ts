// What a value means for play: all of it but its words and its looks, which no rule reads.
import { hashOf } from '../kernel/hash';
import type { Run } from '../kernel/run';

const WORDS = [
  'name',
  'description',
  'title',
  'text',
  'label',
  'note',
  'line',
  'briefing',
  'advice',
  'speaker',
  'suits',
  'greeting',
  'beaten',
  'victory',
  'deed',
  'epilogue',
];
const LOOKS = ['look', 'colour', 'skin', 'body', 'icon', 'scenery', 'highlight', 'music'];
const LEFT_OUT = new Set([...WORDS, ...LOOKS]);
/** Words of which it counts only how many there are, or that there are any. */
const WORD_LISTS = new Set(['names', 'lines', 'fallen', 'storyline']);

export function playHashOf(value: unknown): string {
  return hashOf(withoutWords(value, false));
}

export function playHashOfRun({ state, random }: Pick<Run, 'state' | 'random'>): string {
  return playHashOf({ state, random });
}

/** An event's `scene` is a look. A voyage's, which has no `subject`, is where play has got to. */
function isLeftOut(key: string, part: unknown): boolean {
  return LEFT_OUT.has(key) || (key === 'scene' && typeof part === 'object' && part !== null && 'subject' in part);
}

function withoutWords(value: unknown, isWordList: boolean): unknown {
  if (typeof value !== 'object' || value === null) return isWordList && typeof value === 'string' ? '' : value;
  if (Array.isArray(value)) return value.map((item) => withoutWords(item, isWordList));
  const kept = Object.entries(value).filter(([key, part]) => part !== undefined && !isLeftOut(key, part));
  const holdsWords = (key: string, part: unknown) => WORD_LISTS.has(key) || (isWordList && Array.isArray(part));
  return Object.fromEntries(kept.map(([key, part]) => [key, withoutWords(part, holdsWords(key, part))]));
}

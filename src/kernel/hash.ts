import { isNested } from './copy';
import { memoised } from './memo';

/** JSON with sorted keys. Throws on a value that a round trip through JSON would change. */
export function canonicalJson(value: unknown): string {
  if (typeof value === 'number' && Number.isFinite(value) && !Object.is(value, -0)) return String(value);
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return canonicalList(value);
  if (isPlain(value)) return canonicalObject(value);
  throw new TypeError(`Not plain JSON: ${typeof value === 'number' ? value || '-0 or NaN' : typeof value}.`);
}

function isPlain(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && Object.getPrototypeOf(value) === Object.prototype;
}

// An autosave hashes the state within a frame, so these are plain loops, and a nested game's setup is written once.
function canonicalList(items: unknown[]): string {
  let text = '';
  for (const item of items) text += (text && ',') + canonicalJson(item);
  return `[${text}]`;
}

function canonicalObject(value: Record<string, unknown>): string {
  let text = '';
  for (const key of Object.keys(value).toSorted()) {
    const part = value[key];
    const isSetup = key === 'setup' && isNested(value) && isPlain(part);
    text += (text && ',') + labelOf(key) + (isSetup ? canonicalSetup(part) : canonicalJson(part));
  }
  return `{${text}}`;
}

/** A few hundred keys make up every state, and quoting them is much of the work. */
const labels = new Map<string, string>();

function labelOf(key: string): string {
  let label = labels.get(key);
  if (label === undefined) labels.set(key, (label = `${JSON.stringify(key)}:`));
  return label;
}

const canonicalSetup = memoised(canonicalObject);

/** 64 bits as hex, from two multiply-and-shift lanes. It shows drift and damage; it is no defence against forgery. */
export function hashOf(value: unknown): string {
  const text = canonicalJson(value);
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    low = Math.imul(low ^ code, 0x01000193);
    low ^= low >>> 15;
    high = Math.imul(high ^ code, 0x85ebca6b);
    high ^= high >>> 13;
  }
  return [high, low].map((lane) => (lane >>> 0).toString(16).padStart(8, '0')).join('');
}

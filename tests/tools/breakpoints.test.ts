import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PHONE_WIDTH } from '../../src/ui/shell/access/useIsUpright';

const UI = join(import.meta.dirname, '../../src/ui');
const read = (path: string) => readFileSync(join(UI, path), 'utf8');

const breakpoints = read('theme/breakpoints.css');
const queries = readdirSync(UI, { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.(css|tsx?)$/.test(path))
  .flatMap((path) => [...read(path).matchAll(/@media[^{]*|matchMedia\(.*/g)].map(([query]) => ({ path, query })));

test('no media query has a size of its own', () => {
  expect(queries.filter(({ query }) => /\d/.test(query))).toEqual([]);
});

// A browser ignores a name that it does not know, so a misspelt one would fail in silence.
test('the names in use are exactly those in breakpoints.css', () => {
  const used = queries.flatMap(({ query }) => query.match(/--[\w-]+/g) ?? []);
  expect(new Set(used)).toEqual(new Set(breakpoints.match(/--[\w-]+/g)));
});

test('code and styles agree on how wide a phone is', () => {
  expect(breakpoints).toContain(`--phone-width (max-width: ${PHONE_WIDTH}px)`);
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { breakpointsAt } from '../../src/ui/theme/breakpoints';

const UI = join(import.meta.dirname, '../../src/ui');
const read = (path: string) => readFileSync(join(UI, path), 'utf8');

const names = Object.keys(breakpointsAt({ width: 0, height: 0 })).map((name) => `--${name}`);
const queries = readdirSync(UI, { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.(css|tsx?)$/.test(path))
  .flatMap((path) => [...read(path).matchAll(/@media[^{]*|matchMedia\(.*/g)].map(([query]) => ({ path, query })));

test('no media query has a size of its own', () => {
  expect(queries.filter(({ query }) => /\d/.test(query))).toEqual([]);
});

// A misspelt name would never match, and so fail in silence.
test('the names in use are exactly those in breakpoints.ts', () => {
  const used = queries.flatMap(({ query }) => query.match(/--[\w-]+/g) ?? []);
  expect(new Set(used)).toEqual(new Set(names));
});

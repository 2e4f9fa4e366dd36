import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import postcss from 'postcss';
import { expect, test } from 'vitest';
import { textSize } from '../../.tools/text-size.mjs';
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

test('a breakpoint becomes a selector, and a length of the window is divided by the zoom', async () => {
  const source = "@media (--a) { [data-device='touch'] b { width: 50vw } @media (--b) { i { top: 0 } } }";
  const { css } = await postcss([textSize]).process(source, { from: undefined });
  expect(css).toContain(":where([data-window~='a']) {");
  expect(css).toContain("&[data-device='touch'] b");
  expect(css).toContain("&:where(:where([data-window~='b']),");
  expect(css).toContain('calc(50vw / var(--zoom))');
  expect(css).not.toContain('@media');
});

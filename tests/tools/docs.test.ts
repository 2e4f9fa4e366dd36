import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const MANUAL = readdirSync('docs', { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name));

/** Without its code blocks, whose examples may name files that the reader has yet to write. */
const proseOf = (page) => readFileSync(page, 'utf8').replaceAll(/```.*?```/gs, '');
const found = (text, pattern) => Array.from(text.matchAll(pattern), ([, match]) => match);

/** As GitHub makes them from headings. */
const anchorsOf = (page) =>
  found(proseOf(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function linksIn(page, text = proseOf(page)) {
  return found(text, /\]\((?!https?:)([^)]+)\)/g).map((link) => {
    const [path, anchor] = link.split('#');
    return { link, file: path ? join(dirname(page), path) : page, anchor };
  });
}

function brokenIn(page, text = proseOf(page)) {
  const links = linksIn(page, text).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  // A path with a placeholder, such as <id>, is checked as far as its last whole folder.
  const paths = found(text, /`((?:src|tests|docs|public|\.tools)\/[^`\s]*)`/g).filter(
    (path) => !existsSync(path.replace(/[^/]*[<*].*/, '')),
  );
  return [...links.map(({ link }) => link), ...paths];
}

test.each(['README.md', 'CHANGELOG.md', ...MANUAL])('every link, anchor and source path in %s exists', (page) => {
  expect(brokenIn(page)).toEqual([]);
});

test('a missing page, anchor or source path is noticed', () => {
  const text = '[a](gone.md) [b](#gone) [c](../README.md#gone) [d](#playing) `src/gone.ts` `src/sims/<id>.ts`';
  expect(brokenIn('docs/README.md', text)).toEqual(['gone.md', '#gone', '../README.md#gone', 'src/gone.ts']);
});

test('the index lists every page', () => {
  const listed = [join('docs', 'README.md'), ...linksIn('docs/README.md').map(({ file }) => file)];
  expect(MANUAL.filter((page) => !listed.includes(page))).toEqual([]);
});

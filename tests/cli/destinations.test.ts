import {
  chmodSync,
  cpSync,
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, relative } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { GUIDE_TEXT } from '../packs/guide';
import { coldwake, scratch } from './coldwake';

// Windows lets only some users make symbolic links, and has no modes.
const isPosix = process.platform !== 'win32';

let folder;
const at = (name) => join(folder, name);
/** Each word with a dot in it is a file in this test's folder. */
const run = (words, ...more) =>
  coldwake('run --until 3', ...words.split(' ').map((word) => (word.includes('.') ? at(word) : word)), ...more);
const refusal = (message) => ({ status: 2, text: '', errors: [expect.stringContaining(message)] });

beforeEach(async () => {
  folder = mkdtempSync(join(scratch, 'destinations-'));
  cpSync('tests/fixtures/hockey.json', at('scenario.json'));
  cpSync('tests/fixtures/classic-commands.jsonl', at('commands.jsonl'));
  writeFileSync(at('pack.json'), GUIDE_TEXT);
  writeFileSync(at('bot.mjs'), 'export default () => [];');
  await coldwake('run classic --until 1 --save', at('save.json'));
});

function linked(link, target) {
  link(target, at('link.json'));
  return at('link.json');
}

const NAMES = [
  ['its own name', (path) => path],
  ['a relative path', (path) => relative('.', path)],
  ['a hard link', (path) => linked(linkSync, path)],
  ...(isPosix ? [['a symbolic link', (path) => linked(symlinkSync, path)]] : []),
];

describe.each(NAMES)('by %s', (_, nameFor) => {
  test.each([
    ...['--save', '--record'].flatMap((flag) => [
      [`scenario.json ${flag}`, 'scenario.json', 'scenario'],
      [`classic --pack pack.json ${flag}`, 'pack.json', 'pack'],
      [`classic --commands commands.jsonl ${flag}`, 'commands.jsonl', 'commands'],
      [`classic --bot bot.mjs ${flag}`, 'bot.mjs', 'bot'],
    ]),
    ['save.json --record', 'save.json', 'save'],
  ])('run %s may not overwrite %s', async (words, input, role) => {
    const before = readFileSync(at(input), 'utf8');
    expect(await run(words, nameFor(at(input)))).toMatchObject(refusal(`would overwrite the run's ${role}`));
    expect(readFileSync(at(input), 'utf8')).toBe(before);
  });

  test('--record may not name the file of --save', async () => {
    expect(await run('classic --save save.json --record', nameFor(at('save.json')))).toMatchObject(
      refusal('of --save'),
    );
  });

  test('a run may go on in its save', async () => {
    const name = nameFor(at('save.json'));
    expect((await run('save.json --save', name)).status).toBe(0);
    expect((await coldwake('run --until 0 --json', name)).last.t).toBe(3);
  });
});

test('two names of a file that is not there yet are one file', async () => {
  symlinkSync(folder, at('again'), 'junction');
  for (const record of [`${folder}/./new.json`, at('again/new.json')])
    expect(await run('classic --save new.json --record', record)).toMatchObject(refusal('of --save'));
  expect(existsSync(at('new.json'))).toBe(false);
});

test('a folder is refused, there or not', async () => {
  for (const path of [folder, `${at('absent')}/`, ''])
    expect(await run('classic --save', path)).toMatchObject(refusal('not a plain file'));
});

describe.runIf(isPosix)('a symbolic link', () => {
  test.each(['save.json', 'kept/new.json'])('to %s is followed, and stays a link', async (target) => {
    mkdirSync(at('kept'));
    symlinkSync(target, at('link.json'));
    expect(await run(`classic --save link.json --record ${target}`)).toMatchObject(refusal('of --save'));
    await run('classic --save link.json');
    expect(lstatSync(at('link.json')).isSymbolicLink()).toBe(true);
    expect((await coldwake('run --until 0 --json', at(target))).last.t).toBe(3);
  });

  test.each([
    ['link.json', 'its links lead in a circle'],
    ['absent/new.json', 'no such file or folder'],
  ])('to %s is explained', async (target, message) => {
    symlinkSync(target, at('link.json'));
    expect(await run('classic --events --watch 1 --save link.json')).toMatchObject(refusal(message));
  });
});

test.runIf(isPosix)('a private save stays private', async () => {
  chmodSync(at('save.json'), 0o600);
  expect((await run('save.json --save save.json')).status).toBe(0);
  expect(statSync(at('save.json')).mode & 0o777).toBe(0o600);
});

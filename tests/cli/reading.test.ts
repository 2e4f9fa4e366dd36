import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from 'vitest';
import { GUIDE, GUIDE_TEXT, packText } from '../packs/guide';
import { coldwake, scratch, scratchFile } from './coldwake';

test.each([
  ['one-bit-flipped.json.gz', 'cannot be unpacked, so it is damaged'],
  ['save-cut-short.json', 'Was the file cut short?'],
  ['replay-checkpoint-no-state.json', /checkpoints\[\d+\]\.state: is missing\.$/],
])('%s is refused, with its cause', async (name, message) => {
  const { status, errors } = await coldwake('check', `tests/fixtures/damaged/${name}`);
  expect(status).toBe(2);
  expect(errors[0]).toMatch(message);
});

test.each([
  ['gzipped', gzipSync(GUIDE_TEXT)],
  ['with every space non-breaking', GUIDE_TEXT.replaceAll(' ', '\u00a0')],
  ['with runs of spaces non-breaking', GUIDE_TEXT.replaceAll('  ', '\u00a0 ')],
  ['with only its plan pasted', GUIDE_TEXT.replaceAll('"     +', '"\u00a0 \u00a0 \u00a0+')],
])('a pack %s plays as the clean one does', async (_, bytes) => {
  const played = (path) => coldwake('run spoons --seed a --until 60 --json --pack', path);
  const path = scratchFile('other.json', bytes);
  expect((await coldwake('check', path)).errors).toEqual([]);
  expect((await played(path)).last).toEqual((await played(scratchFile('clean.json', GUIDE_TEXT))).last);
});

describe('several packs', () => {
  const gun = scratchFile('gun.json', packText({ weapons: GUIDE.weapons }));
  const ship = scratchFile('ship.json', packText({ ships: GUIDE.ships }));
  const verdicts = async (...paths) => (await coldwake('check --json', ...paths)).records.map(({ ok }) => ok);

  test('are checked together, in any order', async () => {
    expect(await verdicts(ship)).toEqual([false]);
    expect(await verdicts(ship, gun, ship)).toEqual([true, true, true]);
    expect(await verdicts(gun, ship, '--pack', gun)).toEqual([true, true]);
  });

  test('each get their own answer', async () => {
    const clashing = scratchFile('clashing.json', packText({ weapons: GUIDE.weapons }));
    expect(await verdicts(gun, clashing, ship, 'tests/fixtures/tactics.json')).toEqual([true, false, true, true]);
  });
});

// Needs `npm run build`, since only a process of its own can be given a heap.
describe('in a heap of 512 MB, a save of 45 MB', () => {
  const BYTES = 45 * 1024 * 1024;
  const filled = (piece) => piece.repeat(BYTES / piece.length);
  let save;

  beforeAll(async () => {
    await coldwake('run classic --until 1 --save', join(scratch, 'small.json'));
    save = readFileSync(join(scratch, 'small.json'), 'utf8');
  });

  const COMMAND = '{"t":0,"command":{"kind":"power","system":"engines","level":0}}';
  test.each([
    ['of commands opens', () => `${filled(`${COMMAND},`)}${COMMAND}`, 'a valid coldwake-save'],
    ['of padding has its last line named', () => `${filled(' \r\n')}x`, `line ${BYTES / 3 + 1}, column 1`],
    [
      'of wrong commands has the first named',
      () => filled('{"t":-1},'.padEnd(30)),
      'commands[0].t: must be at least 0',
    ],
  ])('%s', (_, commands, told) => {
    const path = scratchFile('large.json', save.replace('"commands":[', `"commands":[${commands()}`));
    const words = ['--max-old-space-size=512', 'dist/cli/coldwake.js', 'check', path];
    const { stdout, stderr } = spawnSync(process.execPath, words, { encoding: 'utf8' });
    expect(stdout + stderr).toContain(told);
  });
});

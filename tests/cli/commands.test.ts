import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { printable } from '../../src/cli/output';
import { coldwake, scratch, scratchFile } from './coldwake';

const EXAMPLE = 'tests/fixtures/classic-commands.jsonl';

describe('run', () => {
  test('the example commands win at t 1800 with hull 18', async () => {
    const { status, records } = await coldwake(`run classic --commands ${EXAMPLE} --json`);
    expect(status).toBe(0);
    expect(records).toMatchObject([{ t: 1800, kind: 'result', outcome: 'victory', summary: { player: { hull: 18 } } }]);
  });

  test('snapshots come before commands, and after the events of their step', async () => {
    const { records } = await coldwake(`run classic --commands ${EXAMPLE} --events --watch 120 --until 120 --json`);
    expect(records).toMatchObject([
      { t: 0, kind: 'snapshot', summary: { player: { power: { engines: 2 } } } },
      { t: 120, kind: 'shot_fired', side: 'player', class: 'laser' },
      { t: 120, kind: 'hull_hit', side: 'enemy', damage: 1, hull: 14 },
      { t: 120, kind: 'snapshot', summary: { player: { power: { engines: 0 } } } },
      { t: 120, kind: 'result', outcome: 'unfinished' },
    ]);
  });

  test('refusals are always printed, in order of t, and the run goes on', async () => {
    const lines = [
      '{"t":5000,"kind":"power","system":"weapons","level":0},',
      '',
      '// too much',
      '{"T":0,"kind":"Power","system":"pilot","level":1}',
    ];
    const { records } = await coldwake(
      'run classic --json --commands',
      scratchFile('refused.jsonl', lines.join('\r\n')),
    );
    expect(records).toMatchObject([
      {
        t: 0,
        kind: 'refused',
        command: { kind: 'power', system: 'pilot', level: 1 },
        reason: 'The reactor has no spare power.',
      },
      { t: 1800, kind: 'refused', reason: 'The game is over.' },
      { kind: 'result', outcome: 'victory' },
    ]);
  });

  test.each([0, 450, 900, 901, 1800])('a run saved at t %i resumes to the same result', async (until) => {
    const save = join(scratch, `resume-${until}.json`);
    const flags = `--commands ${EXAMPLE} --bot random --json`;
    const whole = await coldwake(`run classic --seed a ${flags}`);
    await coldwake(`run classic --seed a ${flags} --until ${until} --save`, save);
    expect((await coldwake(`run ${flags}`, save)).last).toEqual(whole.last);
  });
});

describe('batch', () => {
  const batch = (flags) => coldwake(`batch classic --option enemyInterval=1 --seed s --jobs 1 --json ${flags}`);

  test('run i is the game with the seed TEXT-i, and totals come last', async () => {
    const { records, last } = await batch('--runs 3');
    expect(records[2]).toEqual((await coldwake('run classic --option enemyInterval=1 --seed s-2 --json')).last);
    expect(last).toMatchObject({ kind: 'totals', runs: 3, seed: 's' });
  });

  test('a shard plays its own share of the same runs', async () => {
    const [whole, shard] = [await batch('--runs 7'), await batch('--runs 7 --shard 2/3')];
    expect(shard.records.slice(0, -1)).toEqual([whole.records[1], whole.records[4]]);
    expect((await batch('--runs 1 --shard 2/2')).records).toMatchObject([{ kind: 'totals', runs: 0 }]);
  });
});

test('list gives each scenario an id and a name', async () => {
  expect((await coldwake('list --json')).records[0]).toMatchObject({ id: 'classic', name: 'Classic duel' });
});

test.each([
  ['feats', { ship: 'wayfarer', goal: expect.any(Number) }],
  ['ranks', { id: '1' }],
  ['flagships', { id: 'long_memory' }],
])('list %s names and describes each, as text and as JSON', async (what, first) => {
  const [{ text }, { records }] = [await coldwake(`list ${what}`), await coldwake(`list ${what} --json`)];
  expect(records[0]).toMatchObject(first);
  for (const entry of records) {
    expect(entry.description).toMatch(/\w.*\.$/);
    expect(text).toContain(entry.name);
  }
});

test('list events says where each happens', async () => {
  const places = (await coldwake('list events --json')).records.map(({ where }) => where);
  expect(new Set(places)).toEqual(new Set(['beacon', 'distress', 'quest', 'adrift', 'hostile']));
});

test.each(['--help', 'play --help', 'list --help', 'run --help', 'batch -h', 'check --help'])(
  '%s prints help',
  async (words) => {
    expect(await coldwake(words)).toMatchObject({ status: 0, text: expect.stringContaining('coldwake ') });
  },
);

test.each(['help run', '--help run', 'run --help', 'help run -h'])("%s gives run's help", async (words) => {
  expect((await coldwake(words)).text).toMatch(/^coldwake run GAME.*--record FILE/s);
});

test.each([
  ['--json list', 'list --json'],
  ['--seed list --until 5 run classic', 'run classic --seed list --until 5'],
])('flags may come before the command: %s', async (words, usual) => {
  expect(await coldwake(words)).toEqual({ ...(await coldwake(usual)), status: 0 });
});

describe('bad input exits 2 with one message', () => {
  const refusal = (message) => ({ status: 2, text: '', errors: [expect.stringContaining(message)] });

  test.each([
    ['rnu classic', 'unknown command "rnu". Did you mean "run"?'],
    ['--json lsit', 'Did you mean "list"?'],
    ['--jsno list', 'Did you mean "--json"?'],
    ['--json', 'play takes no --json'],
    ['batch classic --save s.json', 'batch takes no --save'],
    ['run', 'Use: coldwake run GAME'],
    ['run classic extra', '"extra" is one argument too many'],
    ['run clasic', 'Did you mean "classic"?'],
    ['run gone.json', 'gone.json: cannot be read: no such file'],
    ['run classic --sede a', 'unknown flag "--sede". Did you mean "--seed"?'],
    ['run classic --seed --json', '--seed needs a value'],
    ['run classic --until -5', '--until must be a whole number'],
    ['run classic --watch 0', '--watch must be a whole number from 1'],
    ['run classic --option enemyInterval', '--option must be KEY=VALUE'],
    ['run classic --option interval=1', 'Did you mean "enemyInterval"?'],
    ['run classic --bot clever', 'unknown bot "clever"'],
    ['run classic --save no/such/folder.json', 'cannot be written'],
    ['batch classic', 'Add --runs N.'],
    ['batch classic --runs 2 --shard 3/2', '--shard must be I/N'],
    ['play --port 70000', '--port must be a whole number from 0 to 65535'],
  ])('%s', async (words, message) => {
    expect(await coldwake(words)).toMatchObject(refusal(message));
  });

  test.each([
    [
      '{"t":0,"kind":"power","system":"sheilds","level":1}',
      'line 2, system: unknown system "sheilds". Did you mean "shields"?',
    ],
    ['{"kind":"power","system":"shields","level":1}', 'line 2, t: is missing'],
    ['{"t":0,"kind":"power","system":"shields"}', 'line 2, level: is missing'],
    ['{"t":0,"kind":"pwr"}', 'line 2, kind: unknown kind "pwr"'],
    ['{"t":0,', 'line 2, column'],
  ])('the command %s', async (line, message) => {
    const file = scratchFile('bad.jsonl', `\n${line}`);
    expect(await coldwake('run classic --commands', file)).toMatchObject(refusal(`bad.jsonl, ${message}`));
  });

  test.each([
    ['cut short', (text) => text.slice(0, 300), 'line 1, column'],
    ['altered', (text) => text.replace('"hull":20', '"hull":19'), 'hash: does not match the state'],
    ['of the wrong shape', (text) => text.replace('"hull":20', '"hull":"x"'), 'state.player.hull: must be a number'],
    ['newer', (text) => text.replace(/"version":\d+/, '"version":99'), 'version: 99 is from a newer Coldwake'],
    ['of another game', (text) => text.replace('"classic"', '"chess"'), 'game: unknown scenario "chess"'],
  ])('a save that is %s', async (_, spoil, message) => {
    const save = join(scratch, 'good.json');
    await coldwake('run classic --until 10 --save', save);
    expect((await coldwake('check', save)).status).toBe(0);
    const spoilt = scratchFile('spoilt.json', spoil(readFileSync(save, 'utf8')));
    expect(await coldwake('check', spoilt)).toMatchObject(refusal(message));
    expect(await coldwake('run', spoilt)).toMatchObject(refusal(message));
  });
});

test('control codes never reach the terminal', () => {
  expect(printable('a\u001b[2J\u009b\nb')).toBe('a\\u001b[2J\\u009b\nb');
});

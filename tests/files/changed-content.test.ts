// The command as a later version might build it, with other content, opening what the release made.
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { coldwake, scratch } from '../cli/coldwake';
import { fixture } from '../packs/guide';
import { holdingsOf } from './holdings';

const HELD = fixture('saves-held');
const outDir = join(scratch, 'later-version');

const CHANGES = {
  'ships.json'(ships) {
    const ship = ships.find(({ id }) => id === 'wayfarer');
    const row = ship.plan.findIndex((line) => line.trimEnd().endsWith('P'));
    ship.plan[row] = `${ship.plan[row].trimEnd()}+z`;
    ship.weapons.push('pea_shooter');
    ship.hull -= 5;
  },
  'enemies.json': (enemies) => enemies.forEach((enemy) => (enemy.weapons = enemy.weapons.slice(0, 1))),
  'teams.json': (teams) => teams.forEach((team) => (team.name = `New ${team.name}`)),
};

const changeContent = {
  name: 'change-content',
  enforce: 'pre' as const,
  transform(text, path) {
    const change = CHANGES[basename(path)];
    if (!change) return null;
    const content = JSON.parse(text);
    change(content);
    return JSON.stringify(content);
  },
};

function later(...words) {
  const printed = execFileSync(process.execPath, [join(outDir, 'coldwake.mjs'), ...words, '--json']);
  return JSON.parse(String(printed).trim().split('\n').at(-1));
}

beforeAll(async () => {
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    plugins: [changeContent],
    build: {
      ssr: 'src/cli/coldwake.ts',
      outDir,
      rolldownOptions: { output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' } },
    },
    ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
  });
});

test('a new game has the other room and weapon', () => {
  const [now, then] = [
    holdingsOf(later('run', 'skirmish', '--until', '0').summary),
    HELD['v1-skirmish-wayfarer.json.gz'],
  ];
  expect(now.player.rooms.split(' ')).toHaveLength(then.player.rooms.split(' ').length + 1);
  expect(now.player.weapons).toBe(`${then.player.weapons} pea_shooter`);
});

test('every released save still passes the check', () => {
  const saves = readdirSync('tests/fixtures/saves').map((name) => `tests/fixtures/saves/${name}`);
  expect(later('check', ...saves)).toMatchObject({ ok: true, file: saves.at(-1) });
});

test.each(['v1-skirmish-wayfarer.json.gz', 'v1-voyage-at-ship.json.gz', 'v1-voyage-at-store.json.gz'])(
  '%s holds what it held, and plays to an end',
  (name) => {
    const { t, summary } = later('run', `tests/fixtures/saves/${name}`, '--until', '0');
    expect({ t, ...holdingsOf(summary) }).toEqual(HELD[name]);
    expect(later('run', `tests/fixtures/saves/${name}`).outcome).not.toBe('unfinished');
  },
);

test("today's save plays on there as it does here, and its replay comes back whole", async () => {
  const [save, replay] = [join(scratch, 'today.json'), join(scratch, 'later-replay.json')];
  await coldwake('run skirmish --seed a --bot veteran --until 900 --save', save);
  const here = (await coldwake('run --bot veteran --json', save)).last;
  expect(later('run', save, '--bot', 'veteran', '--record', replay).hash).toBe(here.hash);
  expect((await coldwake('verify --json', replay)).last).toMatchObject({ ok: true, hash: here.hash });
});

test.each(['classic', 'hockey'])('the released %s replay verifies there if it does here', async (name) => {
  const path = `tests/fixtures/replays/v1-${name}.json.gz`;
  expect(later('verify', path)).toEqual((await coldwake('verify --json', path)).last);
});

test('the released skirmish replay is from other rules, there as here', async () => {
  const path = 'tests/fixtures/replays/v1-skirmish.json.gz';
  const there = spawnSync(process.execPath, [join(outDir, 'coldwake.mjs'), 'verify', path], { encoding: 'utf8' });
  expect(there.stdout + there.stderr).toMatch('its rules are version 1');
  expect(there.status).toBe((await coldwake('verify', path)).status);
});

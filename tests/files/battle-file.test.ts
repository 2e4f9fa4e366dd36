import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { coldwake, scratch, scratchFile } from '../cli/coldwake';

const EXAMPLE = 'tests/fixtures/tactics.json';
const TEXT = readFileSync(EXAMPLE, 'utf8');
const AMBUSH = readFileSync('tests/fixtures/ambush.json', 'utf8');
const VAULT = readFileSync('tests/fixtures/vault.json', 'utf8');
const aiming = (objective) => VAULT.replace(/"objective": .*/, `"objective": ${JSON.stringify(objective)},`);
const resultOf = async (path) => (await coldwake('run --seed a --json', path)).last;

test('the example starts as written', async () => {
  const { summary } = (await coldwake(`run ${EXAMPLE} --until 0 --json`)).last;
  expect(
    summary.units.map(({ id, side, size, at, health, maxHealth, status }) =>
      [id, side, size, at.join(), health, maxHealth, status].join(' '),
    ),
  ).toEqual([
    'ada player medium 2,3 80 100 active',
    'bo player medium 0,3 60 60 active',
    'mite_1 enemy small 6,0 10 10 active',
    'mite_2 enemy small 6,0 10 10 active',
    'loader enemy large 7,2 120 120 active',
  ]);
});

test.each([
  ['UTF-16 with CRLF', Buffer.from(`\uFEFF${TEXT.replaceAll('\n', '\r\n')}`, 'utf16le')],
  [
    'comments, trailing commas and a $schema',
    TEXT.replace('{', '{ // mine\n"$schema": "x",').replace('"speed": 6 }', '"speed": 6, }'),
  ],
  [
    'other case and stray spaces',
    TEXT.replace('"tactics"', '" Tactics"')
      .replace('"alwaysHit"', '"ALWAYSHIT "')
      .replace('"mite_1"', '"Mite_1 "')
      .replace('"ranged"', '"Ranged"')
      .replace('"health_potion"', '"HEALTH_POTION"'),
  ],
])('saved with %s, it plays the same', async (_, contents) => {
  expect(await resultOf(scratchFile('variant.json', contents))).toEqual(await resultOf(EXAMPLE));
});

test('a file with an objective is played for it', async () => {
  expect(await resultOf('tests/fixtures/vault.json')).toMatchObject({
    outcome: 'victory',
    summary: { objective: { kind: 'core', carrier: 'ada', result: 'met' } },
  });
});

test('a save of it stands without the file', async () => {
  const [copy, save] = [scratchFile('copy.json', TEXT), join(scratch, 'battle-save.json')];
  await coldwake('run --seed a --until 3 --save', save, copy);
  scratchFile('copy.json', '');
  expect(await resultOf(save)).toEqual(await resultOf(EXAMPLE));
  expect(readFileSync(save, 'utf8')).not.toContain(scratch);
});

const many = (count, make) => JSON.stringify(Array.from({ length: count }, (_, index) => make(index)));

test.each([
  [TEXT.replace('"at": [2, 3]', '"at": [8, 3]'), 'line 37, units[4].at: "loader" overlaps "ada".'],
  [TEXT.replace('"at": [2, 3]', '"at": [3, 1]'), 'line 21, units[0].at: "ada" is in the wall at [3, 1].'],
  [
    TEXT.replace('"at": [7, 2]', '"at": [8, 2]'),
    '"loader", which takes 4 by 4 cells, is off the map, which runs from [0, 0] to [10, 6].',
  ],
  [TEXT.replace('"....~......"', '"....~..."'), 'line 10, map[3]: is 8 cells long, and the first row 11.'],
  [TEXT.replace('~', 'x'), 'line 10, map[3]: has "x" at x = 4.'],
  [TEXT.replace('"mite_2"', '"MITE_1"'), 'line 36, units[3].id: the id "mite_1" is used twice.'],
  [
    TEXT.replace('health_potion', 'health_poton'),
    'line 26, units[0].items[0]: unknown item "health_poton". Did you mean "health_potion"?',
  ],
  [TEXT.replaceAll('"enemy"', '"player"'), 'line 16, units: the enemy side has nobody on the field.'],
  [TEXT.replace('"health": 80', '"health": 101'), 'units[0].health: must be at most 100'],
  [TEXT.replace('"ranged"', '"melee"'), 'units[1].weapon: is melee, so its range must be 1.'],
  [TEXT.replace('"range": 5', '"rnage": 5'), 'units[1].weapon: unknown key "rnage". Did you mean "range"?'],
  [TEXT.replace('"range": 5', '"range": "far"'), 'units[1].weapon.range: must be a number, not "far".'],
  [TEXT.replace('"tactics"', '"tactic"'), 'line 4, kind: unknown kind "tactic". Did you mean "tactics"?'],
  [TEXT.replace(/"map": \[.*?\],/s, `"map": ${many(65, () => '.')},`), 'map: must list at most 64.'],
  [
    TEXT.replace(/"units": .*/s, `"units": ${many(201, (index) => ({ id: `u${index}`, side: 'enemy' }))} }`),
    'units: must list at most 200.',
  ],
  [TEXT + ' '.repeat(5 * 1024 * 1024), 'larger than the limit of 5 MB.'],
  [
    AMBUSH.replace('["relief"]', '["releif"]'),
    'script[0].then.units[0]: unknown unit "releif". Did you mean "relief"?',
  ],
  [
    AMBUSH.replace('after_round', 'after_turn'),
    'script[0].when.kind: unknown kind "after_turn". Did you mean "after_round"?',
  ],
  [AMBUSH.replace('chief_runs', 'help_arrives'), 'script[1].id: the id "help_arrives" is used twice.'],
  [VAULT.replace('"core"', '"cor"'), 'line 7, objective.kind: unknown kind "cor". Did you mean "core"?'],
  [VAULT.replace('[5, 1]', '[3, 0]'), 'line 7, objective.at: the core is in the wall at [3, 0].'],
  [VAULT.replace('[5, 1]', '[9, 1]'), 'line 7, objective.at: the core is off the map'],
  [VAULT.replace('.../', '...#'), 'line 7, objective: cannot be met: there is no way from the team to the core'],
  [VAULT.replace('"rounds": 9', '"rounds": 2'), 'line 7, objective.rounds: is too short: it takes 3 rounds'],
  [aiming({ kind: 'hold', rounds: 4, at: [5, 1], needs: 4 }), 'objective.rounds: is too short: it takes 5 rounds'],
  [aiming({ kind: 'brood', rounds: 5, unit: 'rx' }), 'line 7, objective.unit: unknown unit "rx". Did you mean "rex"?'],
  [aiming({ kind: 'rescue', rounds: 5, unit: 'rex' }), 'objective.unit: "rex" is on the wrong side for this.'],
  [aiming({ kind: 'rescue', rounds: 5, unit: 'ada' }), 'line 7, objective: nobody is there to do it.'],
  [
    aiming({ kind: 'brood', rounds: 5, unit: 'rex', eggs: [{ unit: 'rex', hatches: 2, into: ['rex'] }] }),
    'objective.eggs[0].unit: the unit "rex" is used twice.',
  ],
])('mistake %# is named with its place', async (text, message) => {
  expect(await coldwake('check', scratchFile('bad.json', text))).toMatchObject({
    status: 2,
    errors: [expect.stringContaining(message)],
  });
});

import { expect, test } from 'vitest';
import { coldwake, scratchFile } from '../cli/coldwake';
import { beast, EXAMPLE, layout } from '../sims/derelict/wreck';

const [AIRLOCK, ...OTHERS] = EXAMPLE.rooms;

test.each([
  [
    { rooms: [{ ...AIRLOCK, exits: ['gally'] }, ...OTHERS] },
    'rooms[0].exits[0]: unknown room "gally". Did you mean "galley"?',
  ],
  [{ rooms: layout('airlock-a b-vault') }, 'rooms[3]: the vault "vault" cannot be reached from "airlock".'],
  [{ rooms: layout('airlock-a') }, 'rooms: no room is the vault.'],
  [{ rooms: layout('airlock-a a-vault', { a: { goal: true } }) }, 'rooms[2].goal: "a" is the vault already.'],
  [{ rooms: layout('airlock-vault', { vault: { at: [0, 0] } }) }, 'rooms[1].at: the place "0, 0" is used twice.'],
  [
    { rooms: layout('airlock-vault', { vault: { visible: 2, monsters: [beast(1)] } }) },
    'rooms[1].visible: must be at most 1',
  ],
  [
    { rooms: layout('airlock-vault', { vault: { monsters: [beast(1, 'ada')] } }) },
    'rooms[1].monsters[0].id: the id "ada" is used twice.',
  ],
  [{ party: [] }, 'party: must list at least 1.'],
  [{ rooms: Array.from({ length: 2501 }, (_, x) => ({ id: `r${x}`, at: [x, 0] })) }, 'rooms: must list at most 2500.'],
])('mistake %# is named with its place', async (changes, message) => {
  const file = scratchFile('bad.json', JSON.stringify({ ...EXAMPLE, ...changes }, null, 1));
  expect(await coldwake('check', file)).toMatchObject({ status: 2, errors: [expect.stringContaining(message)] });
});

test("an option overrides the file's threshold", async () => {
  const { last } = await coldwake('run tests/fixtures/derelict.json --option retreatThreshold=0.01 --json');
  expect([last.outcome, last.summary.path]).toEqual(['fled', ['airlock']]);
});

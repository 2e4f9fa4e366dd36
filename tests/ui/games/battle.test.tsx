import { readFileSync } from 'node:fs';
import { act, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { playFile } from '../../../src/store/navigation/open-file';
import { intentMarkings } from '../../../src/ui/screens/battle/board/markings/intents';
import { press } from '../../../src/ui/screens/battle/board/press';
import { battle } from '../../../src/ui/screens/battle/connection';
import { useSelection } from '../../../src/ui/screens/battle/selection';
import { button, loaded, meterValue, openApp } from '../open-app';

const CARGO_HOLD = readFileSync('tests/fixtures/tactics.json', 'utf8');

/** Ada, beside a rat that she kills in two blows. */
const SCUFFLE = JSON.stringify({
  format: 'coldwake-scenario',
  version: 1,
  kind: 'tactics',
  rules: { alwaysHit: true },
  units: [
    {
      id: 'ada',
      name: 'Ada',
      side: 'player',
      at: [2, 3],
      stats: { health: 100, attack: 10, defense: 5, speed: 6 },
      weapon: { name: 'Cutter', attack: 5 },
      items: [{ slot: 'weapon', id: 'maul', name: 'Maul', attack: 9, speed: -2 }],
      abilities: [
        {
          id: 'focus',
          name: 'Focus',
          cooldown: 3,
          verbs: [{ verb: 'effect', effect: { stat: 'attack', amount: 1, rounds: 3 } }],
        },
      ],
    },
    { id: 'rat', name: 'Rat', side: 'enemy', at: [3, 3], stats: { health: 30, attack: 20, speed: 2 } },
  ],
});

async function openBattle(text: string) {
  const user = await openApp();
  await act(() => playFile(new File([text], 'battle.json')));
  await loaded();
  return user;
}

const panel = (name: string) => screen.getByRole('region', { name });
const orders = () => battle.current().summary.units.flatMap(({ id, order }) => (order ? `${id} ${order.action}` : []));

test('the first unit is selected, and its sheet shows how each stat adds up', async () => {
  await openBattle(CARGO_HOLD);
  const sheet = within(panel('Selected unit'));
  expect(meterValue('Ada Quill health')).toBe(80);
  expect(sheet.getByRole('row', { name: 'Attack 18 10 + 5 Cutter + 3 effect' })).toBeVisible();
  expect(sheet.getByRole('row', { name: 'Defense 5 stops 50%' })).toBeVisible();
  expect(sheet.getByRole('row', { name: 'Speed 6 3 cells a round' })).toBeVisible();
});

test('orders are given by button or key, to one or to all, and can be cancelled', async () => {
  const user = await openBattle(CARGO_HOLD);
  await user.click(button('Defend'));
  expect(orders()).toEqual(['ada defend']);
  expect(button('Ada Quill, has orders')).toBePressed();
  await user.keyboard('gp');
  expect(orders()).toEqual(['ada pass', 'bo pass']);
  await user.click(button('Cancel order'));
  expect(orders()).toEqual([]);
});

test('Esc puts a tool down before it opens the menu', async () => {
  const user = await openBattle(CARGO_HOLD);
  await user.click(button('Attack'));
  expect(useSelection.getState().tool).toEqual({ kind: 'attack' });
  await user.keyboard('{Escape}');
  expect(button('Attack')).not.toBePressed();
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('Enter ends the round after a click, but presses a button that was tabbed to', async () => {
  const user = await openBattle(SCUFFLE);
  act(() => button('Pass').focus());
  await user.keyboard('{Enter}');
  expect(orders()).toEqual(['ada pass']);
  await user.click(button('Defend'));
  await user.keyboard('{Enter}');
  expect(battle.current().summary.round).toBe(1);
});

test('an intent is told with its damage, and health waits for the animation', async () => {
  const user = await openBattle(SCUFFLE);
  expect(panel('Inspected unit')).toHaveTextContent('Attack Ada 10 damage · 100% to hit');
  await user.click(button('Pass'));
  await user.click(button('End round'));
  expect(meterValue('Ada health')).toBe(100);
  await user.click(button('Skip'));
  expect(meterValue('Ada health')).toBe(90);
  expect(await screen.findByText('Rat hits Ada for 10.')).toBeVisible();
});

test('an ability that is cooling down says when it is ready', async () => {
  const user = await openBattle(SCUFFLE);
  await user.click(button('Focus'));
  await user.keyboard('{Enter}s1');
  expect(screen.getByRole('alert')).toHaveTextContent(/Focus is ready in \d rounds/);
});

test('the inventory compares gear side by side, and putting it on takes the round', async () => {
  const user = await openBattle(SCUFFLE);
  await user.click(button('Item'));
  const comparison = within(screen.getByRole('table', { name: 'Comparison' }));
  expect(comparison.getByRole('row', { name: 'Attack 15 19 (+4)' })).toBeVisible();
  expect(comparison.getByRole('row', { name: 'Speed 6 4 (−2)' })).toBeVisible();
  await user.click(button('Equip'));
  expect(orders()).toEqual(['ada use_item']);
  await user.click(button('End round'));
  await user.click(button('Skip'));
  expect(within(panel('Selected unit')).getByRole('row', { name: 'Attack 19 10 + 9 Maul' })).toBeVisible();
});

test('Settle ends the battle, a stray Enter does not restart it, and a file has no deeper level', async () => {
  const user = await openBattle(SCUFFLE);
  await user.click(button('Settle'));
  await user.keyboard('{Enter}');
  expect(screen.getByRole('dialog')).toHaveTextContent('VICTORY');
  expect(screen.queryByRole('button', { name: 'Deeper' })).toBeNull();
});

test('a bad file costs the battle in progress nothing', async () => {
  const user = await openBattle(SCUFFLE);
  await user.click(button('Defend'));
  await act(() => playFile(new File(['{"format": <b>'], 'bad.json')));
  expect(await screen.findByRole('alert', {}, { timeout: 60_000 })).toHaveTextContent(/did not open: bad\.json/);
  expect(orders()).toEqual(['ada defend']);
});

const fighter = (id, side, at, stats = {}, rest = {}) => ({
  id: id.toLowerCase(),
  name: id,
  side,
  at,
  stats: { health: 100, attack: 10, speed: 4, ...stats },
  ...rest,
});
const scenario = (rules, ...units) =>
  JSON.stringify({ format: 'coldwake-scenario', version: 1, kind: 'tactics', rules, units });
const tags = (orders = {}) =>
  intentMarkings(battle.current().summary, new Map(Object.entries(orders))).flatMap(({ words }) => words ?? []);

test('tags warn of a parting blow, of the doubt that it casts, and of an attack that will not reach', async () => {
  await openBattle(scenario({}, fighter('Ada', 'player', [2, 3], { health: 5 }), fighter('Rat', 'enemy', [3, 3])));
  const away = { action: 'move', to: [0, 3] };
  expect(tags({ ada: away })).toEqual([
    'Parting blow · 5 · may kill',
    'If it survives',
    'Move · 2 cells',
    'Target may be gone first',
  ]);
  act(() => void battle.send({ kind: 'order', unit: 'ada', ...away }));
  expect(panel('Selected unit')).toHaveTextContent('2 cells · parting blow from Rat: 5 · may fall on the way');
  expect(panel('Inspected unit')).toHaveTextContent('Target may be gone first · may be out of reach');
});

test("an area's tag names who will be in it after the moves, friends first", async () => {
  await openBattle(
    scenario(
      {},
      fighter('Ada', 'player', [2, 3], {}, { abilities: ['arc_storm'] }),
      fighter('Bo', 'player', [4, 1]),
      fighter('Rat', 'enemy', [7, 3], { speed: 8 }, { holdsGround: true }),
    ),
  );
  const give = (unit, order) => act(() => void battle.send({ kind: 'order', unit, ...order }));
  give('bo', { action: 'pass' });
  give('ada', { action: 'ability', ability: 'arc_storm', at: [5, 3] });
  expect(tags()).toContain('Arc Storm · catches nobody');
  expect(tags({ bo: { action: 'move', to: [4, 3] } })).toContainEqual(
    expect.stringMatching(/^Arc Storm · our Bo \(\d+\)$/),
  );
});

test('a defeat counts the foes in the fog, and leaves no orders to give', async () => {
  const far = fighter('Far', 'enemy', [10, 0]);
  const near = fighter('Near', 'enemy', [1, 3], { attack: 200 });
  const user = await openBattle(scenario({ fog: 2, alwaysHit: true }, fighter('Ada', 'player', [0, 3]), near, far));
  await user.click(button('Settle'));
  expect(screen.getByRole('dialog')).toHaveTextContent('with 2 foes still standing');
  for (const name of ['Auto', 'Settle', 'Skip', 'Select all', 'Defend'])
    expect(screen.queryByRole('button', { name, hidden: true })).toBeNull();
});

test('a sheet says that its unit is hidden, and that an injury lasts after the first round too', async () => {
  const effects = [{ stat: 'speed', amount: -1, rounds: 2001, name: 'Injury' }];
  const abilities = [{ id: 'lurk', name: 'Lurk', cooldown: 1, affects: 'allies', verbs: [{ verb: 'hide' }] }];
  const units = [fighter('Ada', 'player', [0, 0], {}, { effects, abilities }), fighter('Rat', 'enemy', [9, 0])];
  const user = await openBattle(JSON.stringify({ ...JSON.parse(scenario({}, ...units)), map: ['+.........'] }));
  await user.click(button('Lurk'));
  await user.keyboard('{Enter}s');
  expect(panel('Selected unit')).toHaveTextContent(/Hidden\..*−1 speed · Injury/);
});

test('a replay shows the battle without its orders', async () => {
  const user = await openBattle(SCUFFLE);
  await user.keyboard('{Enter}s');
  await user.click(button('Menu'));
  await user.click(await screen.findByRole('button', { name: 'Watch replay' }));
  await screen.findByRole('button', { name: /Take over/ }, { timeout: 60_000 });
  expect(await screen.findByRole('button', { name: 'Log only' })).toBeVisible();
  for (const name of ['Auto', 'Settle', 'Defend', 'End round'])
    expect(screen.queryByRole('button', { name })).toBeNull();
});

test('a cell that is too far sends the unit as far towards it as one round allows', async () => {
  await openBattle(SCUFFLE.replace('"at":[3,3]', '"at":[10,0]'));
  act(() => press({ cell: [9, 3] }, { x: 0, y: 0 }, false, true));
  expect(battle.current().summary.units[0]?.order).toMatchObject({ action: 'move', to: [5, 3] });
});

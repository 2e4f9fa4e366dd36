import { expect, test } from 'vitest';
import { refusalOf } from '../../src/kernel/run';
import { begin } from './playing';
import { arriveAt, setOut } from './voyage/aboard';

const relicIn = ({ game }) => game.setup.items.find(({ rarity }) => rarity === 'relic');

test('a derelict calls gear by its name', async () => {
  const run = await begin('derelict');
  const { id: item, name } = relicIn(run);
  for (const kind of ['equip', 'drink'])
    expect(refusalOf(run, { kind, unit: run.state.party[0].id, item })).toContain(name);
});

test('a voyage calls goods and sectors by their names', async () => {
  const run = arriveAt(await setOut(), 'store');
  const { id: item, name } = relicIn(run);
  const crew = run.state.crew[0].sheet.id;
  for (const command of [
    { kind: 'issue_item', crew, item },
    { kind: 'return_item', crew, item },
    { kind: 'sell', goods: 'item', id: item },
    { kind: 'buy', ware: `item_${item}`, count: 1 },
  ])
    expect(refusalOf(run, command)).toContain(name);
  expect(refusalOf(run, { kind: 'sell', goods: 'system', id: 'cloak' })).toBe('The ship has no Cloak to sell.');
  const { chart } = run.state;
  chart.trail.push(chart.beacons.findIndex(({ kind }) => kind === 'exit'));
  const [sector] = run.game.setup.sectors;
  expect(refusalOf(run, { kind: 'choose_sector', sector: sector.id })).toContain(sector.name);
});

test('the prologue calls heroes and notices by their names', async () => {
  const run = await begin('tutorial');
  expect(refusalOf(run, { kind: 'settle_captive', hero: 'ikhaan_tarn', fate: 'free' })).toContain('Ikhaan Tarn');
  expect(refusalOf(run, { kind: 'dismiss_notice', notice: 'heroes_joined' })).toContain('Two heroes join you');
});

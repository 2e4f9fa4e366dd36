import { expect, test } from 'vitest';
import { openFile } from '../../src/files/open';
import { saveText } from '../../src/files/save';
import { loadGame } from '../../src/games/scenarios';
import { startRun } from '../../src/kernel/run';
import events from '../../src/content/base/events/anywhere.json';
import teams from '../../src/content/base/hockey/teams.json';
import ships from '../../src/content/base/ships/ships.json';
import weapons from '../../src/content/base/ships/weapons.json';

const pack = (name, lists) => ({ name, text: JSON.stringify({ format: 'coldwake-pack', version: 2, ...lists }) });
const shipWith = (id, weapon) => ({ ...ships[0], id, weapons: [weapon] });
const packs = [
  pack('guns', { weapons: [{ ...weapons[0], id: 'popgun' }] }),
  pack('stories', { events: [{ ...events[0], id: 'again' }] }),
  pack('fleet', { ships: [shipWith('popper', 'popgun')] }),
  pack('club', { teams: [{ ...teams[0], id: 'moths' }], ships: [shipWith('team_bus', 'popgun')] }),
];

test.each([
  ['hockey', {}, undefined],
  ['derelict', {}, undefined],
  ['skirmish', { ship: 'popper' }, ['guns', 'fleet']],
  ['hockey', { home: 'moths' }, ['guns', 'club']],
  ['voyage', {}, ['guns', 'stories', 'club']],
])('%s with %o carries %o, and is the same game with no others', async (scenario, options, names) => {
  const { recipe, setup } = await loadGame({ scenario, options, packs });
  expect(recipe.packs?.map(({ name }) => name)).toEqual(names);
  expect((await loadGame(recipe)).setup).toEqual(setup);
});

test('a save that carries more still opens', async () => {
  const game = await loadGame({ scenario: 'hockey', options: {} });
  const run = startRun({ ...game, recipe: { ...game.recipe, packs } }, 'a');
  const opened = await openFile({ name: 'save.json', bytes: new TextEncoder().encode(saveText(run)) });
  expect([opened.run.state, opened.run.origin]).toEqual([run.state, undefined]);
});

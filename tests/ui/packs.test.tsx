import 'fake-indexeddb/auto';
import { screen, within } from '@testing-library/react';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { beforeEach, expect, test, vi } from 'vitest';
import { storedPacks } from '../../src/store/pack-records';
import { usePacks } from '../../src/store/packs';
import { useStore } from '../../src/store/store';
import { fixture, GUIDE, GUIDE_TEXT, packText } from '../packs/guide';
import { button, openApp } from './open-app';

vi.mock('../../src/ui/kit/canvas/Picture', () => ({ Picture: () => null }));

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
});

async function keep(...records) {
  await storedPacks();
  const database = await openDB('coldwake-packs');
  for (const record of records) await database.add('packs', record);
  database.close();
}
const recordOf = (text) => ({ version: 1, name: 'kept.json', text, isOn: true });
const add = async (user, text) =>
  user.upload(await screen.findByLabelText('Pack to add'), new File([text], 'new.json'));

test('a pack is added, shown as text, switched off and removed', async () => {
  const user = await openApp('?setup=packs');
  await add(user, GUIDE_TEXT.replace('"Tinkers"', '"<b>Tin</b>"'));
  const card = await screen.findByRole('region', { name: '<b>Tin</b>' });
  expect(card).toHaveTextContent('Adds Magpie');
  expect(card.querySelector('b')).toBeNull();
  await user.click(button('Use <b>Tin</b>'));
  await screen.findByText('New games start with no packs.');
  await user.click(button('Remove <b>Tin</b>'));
  await user.click(button('Really remove <b>Tin</b>'));
  await expect.poll(storedPacks).toEqual([]);
});

test('a pack that clashes is refused with the cause, and a new copy of one takes its place', async () => {
  await keep(recordOf(GUIDE_TEXT));
  const user = await openApp('?setup=packs');
  await add(user, packText({ weapons: GUIDE.weapons }));
  expect(await screen.findByRole('alert')).toHaveTextContent('clashes with weapons[0] in kept.json');
  await add(user, GUIDE_TEXT.replace('"Magpie"', '"Jackdaw"'));
  await screen.findByText('Adds Jackdaw');
  expect(await storedPacks()).toHaveLength(1);
});

test('bad packs are left off, kept and explained, and the one from version 1 still works', async () => {
  const needy = recordOf(packText({ name: 'Needy', ships: GUIDE.ships }));
  await keep('junk', { version: 9 }, recordOf('{'), needy, fixture('browser/v1-pack'));
  const user = await openApp();
  await user.click(await screen.findByRole('button', { name: 'Packs · 4 left off' }));
  expect(await screen.findByRole('region', { name: 'Needy' })).toHaveTextContent('unknown weapon "spoon_thrower"');
  expect(screen.getByText(/kept by a newer Coldwake/)).toBeVisible();
  expect(usePacks.getState().active.map(({ name }) => name)).toEqual(['Old friends']);
  expect(await storedPacks()).toHaveLength(5);
});

test('a game starts past a bad pack, and with a good one', async () => {
  await keep(recordOf('{'), recordOf(GUIDE_TEXT));
  await openApp('?scenario=spoons&paused=1');
  expect(useStore.getState().run.game.recipe).toMatchObject({
    options: { ship: 'magpie' },
    packs: [{ text: GUIDE_TEXT }],
  });
});

test.each(['skirmish', 'voyage'])("a pack's ship can be picked for a %s", async (scenario) => {
  await keep(recordOf(GUIDE_TEXT));
  const user = await openApp(`?setup=${scenario}`);
  const ships = await screen.findByRole('radiogroup', { name: 'Your ship' });
  await user.click(await within(ships).findByRole('radio', { name: /Magpie/ }));
  await user.click(button('Launch'));
  await vi.waitUntil(() => useStore.getState().run, 60_000);
  expect(useStore.getState().run.game.recipe).toMatchObject({ scenario, options: { ship: 'magpie' } });
});

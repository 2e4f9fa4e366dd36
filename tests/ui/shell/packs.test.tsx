import 'fake-indexeddb/auto';
import { act, screen, within } from '@testing-library/react';
import { deleteDB, openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { launch } from '../../../src/store/navigation/navigation';
import { addPack, switchPack } from '../../../src/store/packs/actions';
import { storedPacks } from '../../../src/store/packs/records';
import { refreshPacks, usePacks } from '../../../src/store/packs/packs';
import { useStore } from '../../../src/store/game/store';
import { fixture, GUIDE, GUIDE_TEXT, packText } from '../../packs/guide';
import { button, openApp } from '../open-app';

vi.mock('../../../src/ui/render/Picture', () => ({ Picture: () => null }));

beforeEach(() => deleteDB('coldwake-packs'));
afterEach(() => vi.restoreAllMocks());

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

test('a pack that the rules would ignore part of is not added, but one that is already kept stays on', async () => {
  const typo = GUIDE_TEXT.replace('{ship}', '{shp}');
  await keep(recordOf(typo));
  const user = await openApp('?setup=packs');
  await add(user, typo.replace('"Magpie"', '"Jackdaw"'));
  expect(await screen.findByRole('alert')).toHaveTextContent(/line \d+, events\[0\]\.text: unknown placeholder/);
  expect(usePacks.getState().active.map(({ file }) => file.text)).toEqual([typo]);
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

const nameless = (id, charge = 9) => packText({ weapons: [{ ...GUIDE.weapons[0], id, charge }] });
const switches = async () => (await storedPacks()).map(([, { text, isOn }]) => [text, isOn]);
const [FIRST, OTHER, EDITED] = [nameless('fork'), nameless('knife'), nameless('fork', 5)];

test.each([
  [
    'Keep both',
    OTHER,
    [
      [FIRST, true],
      [OTHER, true],
    ],
  ],
  [
    'Keep both',
    EDITED,
    [
      [FIRST, false],
      [EDITED, true],
    ],
  ],
  ['Replace the old one', OTHER, [[OTHER, true]]],
  ['Cancel', OTHER, [[FIRST, true]]],
])('a second nameless pack of the same file name asks first: %s (%#)', async (answer, text, expected) => {
  await keep({ ...recordOf(FIRST), name: 'new.json' });
  const user = await openApp('?setup=packs');
  await add(user, text);
  const question = await screen.findByRole('dialog', { name: 'Keep both packs?' });
  expect(await switches()).toEqual([[FIRST, true]]);
  await user.click(within(question).getByRole('button', { name: new RegExp(answer) }));
  await expect.poll(switches, { timeout: 60_000 }).toEqual(expected);
});

test('a switch in a tab that is behind leaves the newer copy of its pack', async () => {
  await keep(recordOf(GUIDE_TEXT));
  await refreshPacks();
  const [stale] = usePacks.getState().kept;
  const newer = GUIDE_TEXT.replace('"Magpie"', '"Jackdaw"');
  await addPack(new File([newer], 'new.json'));
  expect(useStore.getState().notice).toBe('The new Tinkers has replaced the old one.');
  await switchPack(stale, false);
  expect(await switches()).toEqual([[newer, false]]);
});

test('a pack is exported as it was added, even one that does not work', async () => {
  await keep(recordOf('{ // unfinished'));
  const made = vi.spyOn(URL, 'createObjectURL');
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
  const user = await openApp('?setup=packs');
  await user.click(await screen.findByRole('button', { name: 'Export kept.json' }));
  expect(await made.mock.calls[0][0].text()).toBe('{ // unfinished');
});

function failRead() {
  throw new DOMException('Lost.', 'UnknownError');
}

test('one failed read of the packs is tried again', async () => {
  await keep(recordOf(GUIDE_TEXT));
  vi.spyOn(IDBObjectStore.prototype, 'getAll').mockImplementationOnce(failRead);
  await openApp('?scenario=skirmish&ship=magpie&paused=1');
  expect(useStore.getState().run.game.recipe.packs).toHaveLength(1);
});

test('while the packs cannot be read, none is added, and no game starts until the player says so', async () => {
  await keep(recordOf(GUIDE_TEXT));
  const reads = vi.spyOn(IDBObjectStore.prototype, 'getAll').mockImplementation(failRead);
  const user = await openApp('?scenario=skirmish&paused=1');
  expect(await screen.findByText(/your packs could not be read/)).toBeVisible();
  expect(useStore.getState().run).toBeNull();
  await act(() => addPack(new File([OTHER], 'new.json')));
  expect(useStore.getState().notice).toMatch(/not added: .* could not be read/);
  await user.click(button('Packs · not read'));
  await user.click(await screen.findByRole('button', { name: 'Play without them' }));
  await act(() => launch({ scenario: 'skirmish', options: {} }));
  expect(useStore.getState().run.game.recipe.scenario).toBe('skirmish');
  reads.mockRestore();
  expect(await switches()).toEqual([[GUIDE_TEXT, true]]);
});

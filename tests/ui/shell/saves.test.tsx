import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { act, cleanup, render, renderHook, screen, waitFor, within } from '@testing-library/react';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { range } from '../../../src/kernel/lists';
import { hashRun } from '../../../src/kernel/run';
import { useCrash } from '../../../src/store/game/crash';
import { leaveToTitle, showOwnRun } from '../../../src/store/navigation/address';
import { continueGame, launch } from '../../../src/store/navigation/navigation';
import { usePastRuns } from '../../../src/store/profile/past-runs';
import { deleteGame } from '../../../src/store/saves/actions';
import { saveNow, startAutosave } from '../../../src/store/saves/autosave';
import { listSavedGames } from '../../../src/store/saves/catalogue';
import { keysBySlot, withDatabase } from '../../../src/store/saves/database';
import { keep } from '../../../src/store/saves/keep';
import { releaseAllBut } from '../../../src/store/saves/ownership';
import { MOST_LINK_SLOTS, SAVES_PER_SLOT } from '../../../src/store/saves/tidy';
import { waiting } from '../../../src/store/saves/waiting';
import { playOn, useStore } from '../../../src/store/game/store';
import { beginVoyage } from '../../../src/store/navigation/voyages';
import { PastRuns } from '../../../src/ui/screens/voyage/hangar/PastRuns';
import { button, loaded, openApp, playSeconds, onTitle } from '../open-app';

vi.mock('../../../src/ui/screens/voyage/VoyageScreen', async () => {
  const { GameMenu } = await import('../../../src/ui/shell/menus/GameMenu');
  return { default: () => <GameMenu onClose={() => undefined} /> };
});

// A connection of the tests' own, since the game closes its one after a failure.
const tables = await withDatabase(({ name }) => openDB(name));
const currentRun = () => useStore.getState().run;
const findButton = (name) => screen.findByRole('button', { name });
const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/browser/${name}.json`, 'utf8'));

beforeEach(startAutosave);
afterEach(async () => {
  vi.restoreAllMocks();
  await saveNow();
  await Promise.all([tables.clear('saves'), tables.clear('pastRuns')]);
});

/** Forgets all that a page forgets. With no address it is a reload, which keeps the history's state. */
async function reopen(search = location.search, state = search === location.search ? history.state : null) {
  await saveNow();
  cleanup();
  waiting.clear();
  releaseAllBut([]);
  useStore.setState(useStore.getInitialState());
  useCrash.setState(useCrash.getInitialState());
  return openApp(search, state);
}

async function duelSavedAt(...seconds) {
  await openApp();
  await act(() => launch({ scenario: 'classic', options: {} }));
  await loaded();
  for (const second of seconds) {
    playSeconds(second - currentRun().t / 60);
    await saveNow();
  }
}

async function voyageBegun(seed) {
  beginVoyage({}, seed);
  await waitFor(() => expect(currentRun()?.seed).toBe(seed));
}

test('a slot keeps its last few saves, and the title continues from the newest, paused', async () => {
  await duelSavedAt(1, 2, 3, 4, 5, 6);
  const hash = hashRun(currentRun());
  expect(await tables.count('saves')).toBe(SAVES_PER_SLOT);
  const user = await reopen('');
  expect(await findButton('Continue')).toHaveAccessibleDescription(/^Classic duel · Player hull/);
  await user.click(button('Continue'));
  expect(await findButton('Pause')).toBePressed();
  expect(hashRun(currentRun())).toBe(hash);
});

test('hiding the tab saves at once', async () => {
  await duelSavedAt(1);
  playSeconds(1);
  const adding = vi.spyOn(IDBObjectStore.prototype, 'add');
  document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  await new Promise((resolve) => setTimeout(resolve));
  expect(JSON.parse(adding.mock.lastCall[0].pieces.join('')).t).toBe(120);
});

test('a write that dies leaves the save before it', async () => {
  await duelSavedAt(1);
  vi.spyOn(IDBTransaction.prototype, 'commit').mockImplementation(function () {
    this.abort();
  });
  playSeconds(1);
  await reopen();
  expect(currentRun().t).toBe(60);
});

test('a link has a slot of its own: a reload resumes it, with its bot, and a new visit starts anew', async () => {
  const link = '?scenario=classic&seed=a&bot=veteran&t=60';
  await duelSavedAt(5);
  await reopen(link);
  act(() => playOn(60));
  await reopen();
  expect(currentRun()).toMatchObject({ t: 120, bot: currentRun().game.veteran });
  await reopen(link, null);
  expect(currentRun().t).toBe(60);
  await reopen('?scenario=classic', 'classic');
  expect(currentRun().t).toBe(300);
});

async function oneLinkTooMany() {
  for (const index of range(MOST_LINK_SLOTS + 1)) {
    await keep(currentRun(), { id: `link/${index}`, address: '' });
    releaseAllBut([]);
  }
}

test('the oldest games from links make way, but never a voyage', async () => {
  await openApp('?scenario=voyage');
  await keep(currentRun(), { id: 'link/voyage', address: location.search });
  await reopen('?scenario=classic');
  await oneLinkTooMany();
  expect([...(await keysBySlot()).keys()].slice(-2)).toEqual(['link/1', 'link/voyage']);
});

const replacing = (old, now) => (record) => ({ pieces: [record.pieces.join('').replace(old, now)] });

test.each([
  ['cut short', ({ pieces }) => ({ pieces: pieces.slice(0, 1) }), /The save, line 1/],
  ['altered', replacing('"hull":', '"hull":1'), /damaged/],
  ['of a newer format', replacing(/"version":\d+/, '"version":99'), /newer Coldwake/],
  ['in a newer record', () => ({ version: 99 }), /newer Coldwake/],
])('a save that is %s is explained and kept, and an older one is offered', async (_, spoil, reason) => {
  await duelSavedAt(1, 2);
  const [key] = (await keysBySlot()).get('classic');
  const good = await tables.get('saves', key);
  const spoilt = { ...good, ...spoil(good) };
  await tables.put('saves', spoilt, key);

  const user = await reopen();
  expect(await screen.findByRole('dialog')).toHaveAccessibleDescription(reason);
  expect(await tables.get('saves', key)).toEqual(spoilt);
  await user.click(button('Load the older save'));
  await findButton('Pause');
  expect(currentRun().t).toBe(60);
  for (let count = 0; count <= SAVES_PER_SLOT; count++) await keep(currentRun(), useStore.getState().slot);
  expect(await tables.get('saves', key)).toEqual({ ...spoilt, slot: expect.stringMatching(/^aside/) });
});

test('a screen that fails stops the fight, and it is saved', async () => {
  await duelSavedAt(1);
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  playSeconds(1);
  const run = currentRun();
  const speeds = { map: () => expect.unreachable() };
  act(() => useStore.setState({ run: { ...run, game: { ...run.game, speeds } } }));
  expect(screen.getByRole('alert')).toHaveTextContent('The game has stopped.');
  playSeconds(1);
  await reopen();
  expect(currentRun().t).toBe(120);
});

test('Saved games deletes a game only when told twice', async () => {
  await duelSavedAt(1);
  const user = await reopen('');
  await user.click(await onTitle(user, 'Saved games'));
  await user.click(within(await screen.findByRole('listitem', { name: 'Classic duel' })).getByTitle('Delete'));
  expect(await tables.count('saves')).toBeGreaterThan(0);
  await user.click(button('Delete for good'));
  await screen.findByText(/None yet/);
  expect(await tables.count('saves')).toBe(0);
});

test('a voyage does not begin once the player has gone elsewhere', async () => {
  await openApp('?scenario=classic&seed=a');
  beginVoyage({}, 'late');
  act(leaveToTitle);
  await act(listSavedGames);
  expect([useStore.getState().screen, location.search]).toEqual(['title', '']);
});

test('a new voyage asks before it replaces one, and so does Restart', async () => {
  await openApp();
  await voyageBegun('first');
  const user = await reopen('');
  beginVoyage({}, 'second');
  await user.click(await findButton(/Keep it/));
  await user.click(await findButton('Continue'));
  await user.click(await findButton('Restart'));
  await user.click(await findButton(/Keep it/));
  expect(useStore.getState()).toMatchObject({ runNumber: 1, run: { seed: 'first' } });

  beginVoyage({}, 'second');
  await user.click(await findButton('Replace it'));
  await waitFor(() => expect(currentRun().seed).toBe('second'));
});

test('the voyage leads the title over a later game, and its link leads back to it', async () => {
  await openApp();
  await voyageBegun('a');
  const link = location.search;
  act(() => playOn(30));
  await act(() => launch({ scenario: 'classic', options: {} }));
  act(leaveToTitle);
  expect(await findButton('Continue')).toHaveAccessibleDescription(/voyage/i);
  await reopen(link);
  expect(currentRun().t).toBe(30);
});

test('a voyage that ends is recorded once, and cannot be continued', async () => {
  await openApp();
  await voyageBegun('a');
  act(() => playOn(1_000_000));
  await reopen();
  await reopen('');
  await findButton('New voyage');
  expect(screen.queryByRole('button', { name: 'Continue' })).toBeNull();
  const { result } = renderHook(usePastRuns);
  await waitFor(() =>
    expect(result.current.runs).toMatchObject([{ seed: 'a', outcome: 'defeat', difficulty: 'normal' }]),
  );
  expect(await tables.count('pastRuns')).toBe(1);
});

test("a bot's voyage is not recorded", async () => {
  await openApp('?scenario=voyage&seed=a&bot=passive');
  act(() => playOn(1_000_000));
  await saveNow();
  expect([(await tables.getAll('saves')).at(-1).isOver, await tables.count('pastRuns')]).toEqual([true, 0]);
});

/** Returns the spy, to restore. */
function failing(prototype, method, name = 'UnknownError') {
  return vi.spyOn(prototype, method).mockImplementation(() => {
    throw Object.assign(new Error('It broke.'), { name });
  });
}

const READS = [
  ['the list of saves', IDBIndex.prototype, 'openKeyCursor'],
  ['a save', IDBObjectStore.prototype, 'get'],
];
const slotIds = async () => [...(await keysBySlot()).keys()];

async function voyageSaved() {
  await openApp();
  await voyageBegun('a');
  act(() => playOn(30));
  await saveNow();
  return tables.getAll('saves');
}

test.each(READS)('one failed read of %s goes unnoticed', async (_, prototype, method) => {
  await voyageSaved();
  vi.spyOn(prototype, method).mockImplementationOnce(() => expect.unreachable());
  await reopen();
  expect(currentRun().t).toBe(30);
});

test.each(READS)('while %s cannot be read, no way in touches the voyage', async (_, prototype, method) => {
  const saves = await voyageSaved();
  const link = location.search;
  const fault = failing(prototype, method);
  const question = () => screen.findByRole('dialog', { name: 'Your saves could not be read' });
  await reopen();
  await question();
  await reopen(link, null);
  await question();
  const user = await reopen('');
  expect(await screen.findByRole('alert')).toHaveTextContent('Your saved games could not be read.');
  beginVoyage({}, 'second');
  const asked = within(await question());
  expect([currentRun(), await tables.getAll('saves')]).toEqual([null, saves]);

  fault.mockRestore();
  await user.click(asked.getByRole('button', { name: 'Try again' }));
  await user.click(await findButton(/Keep it/));
  await user.click(await findButton('Try again'));
  await user.click(await findButton('Continue'));
  await waitFor(() => expect(currentRun()).toMatchObject({ seed: 'a', t: 30 }));
});

test('a voyage begun while the saves cannot be read replaces none', async () => {
  const saves = await voyageSaved();
  const fault = failing(IDBIndex.prototype, 'openKeyCursor');
  const user = await reopen('');
  beginVoyage({}, 'second');
  await user.click(await findButton('Start a separate voyage'));
  await waitFor(() => expect(currentRun()?.seed).toBe('second'));
  fault.mockRestore();
  await saveNow();
  expect(await tables.getAllFromIndex('saves', 'slot', 'voyage')).toEqual(saves);
  expect(await slotIds()).toHaveLength(2);
});

test('a save that the browser has lost for good does not bar the way to an older one', async () => {
  await duelSavedAt(1, 2);
  const [lost] = (await keysBySlot()).get('classic');
  const get = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'get').value;
  vi.spyOn(IDBObjectStore.prototype, 'get').mockImplementation(function (key) {
    if (key === lost) throw Object.assign(new Error('Data lost.'), { name: 'NotReadableError' });
    return get.call(this, key);
  });
  const user = await reopen();
  await user.click(await findButton('Load the older save'));
  await waitFor(() => expect(currentRun()?.t).toBe(60));
});

test('a voyage from a link does not make way because it could not be read', async () => {
  await openApp('?scenario=voyage');
  await keep(currentRun(), { id: 'link/voyage', address: location.search });
  await reopen('?scenario=classic');
  failing(IDBObjectStore.prototype, 'get');
  await oneLinkTooMany();
  expect(await slotIds()).toContain('link/voyage');
  expect(useStore.getState().saveFailure).toBeNull();
});

test('past voyages that cannot be read are not said to be none', async () => {
  await tables.add('pastRuns', fixture('v1-past-run'), 'kept');
  const fault = failing(IDBObjectStore.prototype, 'getAll');
  render(<PastRuns />);
  expect(await screen.findByRole('alert')).toHaveTextContent('Your past voyages could not be read.');
  fault.mockRestore();
  act(() => button('Try again').click());
  expect(await screen.findByRole('table')).toBeVisible();
});

test('a write that fails just after a good one is shown, and tried again', async () => {
  await duelSavedAt(1);
  let second = Promise.resolve();
  let fault;
  const commit = Object.getOwnPropertyDescriptor(IDBTransaction.prototype, 'commit').value;
  vi.spyOn(IDBTransaction.prototype, 'commit').mockImplementationOnce(function () {
    commit.call(this);
    fault = failing(IDBObjectStore.prototype, 'add', 'QuotaExceededError');
    playSeconds(1);
    second = saveNow();
  });
  playSeconds(1);
  await saveNow();
  await second;
  expect(await screen.findByRole('alert')).toHaveTextContent('not being saved');
  fault.mockRestore();
  await act(saveNow);
  expect(screen.queryByRole('alert')).toBeNull();
  await reopen();
  expect(currentRun().t).toBe(180);
});

test('a voyage that could not be saved outlasts another game, and is still asked about', async () => {
  failing(IDBObjectStore.prototype, 'add');
  await voyageSaved();
  await act(() => launch({ scenario: 'classic', options: {} }));
  act(leaveToTitle);
  beginVoyage({}, 'second');
  const keepIt = await findButton(/Keep it/);
  act(() => keepIt.click());
  const goOn = await findButton('Continue');
  act(() => goOn.click());
  await waitFor(() => expect(currentRun()).toMatchObject({ seed: 'a', t: 30 }));
});

test('a tab that slept while another played on does not write over it', async () => {
  await duelSavedAt(1);
  const newer = await tables.add('saves', fixture('v1-autosave'));
  playSeconds(1);
  await saveNow();
  await screen.findByRole('dialog', { name: 'Open in another tab' });
  await saveNow();
  expect((await keysBySlot()).get('classic')[0]).toBe(newer);
});

test.each(['file', 'replay'])('a finished game from a %s goes when the next game is saved', async (source) => {
  await openApp('?scenario=classic&seed=a');
  const start = currentRun();
  await keep(start, { id: `${source}/unfinished`, address: '' });
  act(() => showOwnRun(source, 'duel', start, true));
  act(() => playOn(1_000_000));
  await reopen();
  expect(await slotIds()).toHaveLength(2);
  act(leaveToTitle);
  await act(() => launch({ scenario: 'classic', options: {} }));
  await saveNow();
  expect(await slotIds()).toEqual(['classic', `${source}/unfinished`]);
});

test.each([
  ['a voyage', '', () => voyageBegun('a')],
  ['a voyage from a link', '?scenario=voyage&seed=a', () => undefined],
  ['a duel', '', () => launch({ scenario: 'classic', options: {} })],
])('going back to %s that was deleted starts nothing', async (_, link, begin) => {
  await openApp(link);
  await begin();
  await waitFor(() => expect(useStore.getState().screen).toBe('game'));
  act(() => playOn(30));
  const { slot } = useStore.getState();
  act(leaveToTitle);
  await act(() => saveNow().then(() => deleteGame(slot)));
  await act(() => continueGame(slot));
  expect(await screen.findByRole('alert')).toHaveTextContent('no longer saved');
  await saveNow();
  expect([currentRun(), await slotIds()]).toEqual([null, []]);
});

test.each(['file', 'replay', 'link'])('a voyage from a %s leads the title over a later duel', async (source) => {
  await openApp('?scenario=voyage&seed=a');
  await keep(currentRun(), { id: `${source}/mine`, address: '?file=mine' });
  await keep(currentRun(), { id: 'link/bot', address: '?scenario=voyage&bot=veteran' });
  act(leaveToTitle);
  await act(() => launch({ scenario: 'classic', options: {} }));
  const user = await reopen('?scenario=voyage&seed=only-looked-at');
  act(leaveToTitle);
  await user.click(await findButton('Continue'));
  await waitFor(() => expect(useStore.getState().slot.id).toBe(`${source}/mine`));
});

// Real records, which must open in every later version. Add to them, and never make them again.
test('what version 1 kept in the browser still opens', async () => {
  const { version: _, ...pastRun } = fixture('v1-past-run');
  await tables.add('saves', fixture('v1-autosave'));
  await tables.add('pastRuns', fixture('v1-past-run'), 'kept');
  const user = await openApp();
  await user.click(await findButton('Continue'));
  await findButton('Pause');
  expect(currentRun()).toMatchObject({ seed: 'kept', t: 600 });
  const { result } = renderHook(usePastRuns);
  await waitFor(() => expect(result.current.runs).toEqual([pastRun]));
});

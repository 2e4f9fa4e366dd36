import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { screen } from '@testing-library/react';
import { deleteDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { backupTexts } from '../../../src/files/backup';
import { openFile } from '../../../src/files/open';
import { findBot, passive } from '../../../src/games/bots';
import { play } from '../../../src/games/play';
import { loadGame } from '../../../src/games/scenarios';
import { range } from '../../../src/kernel/lists';
import { startRun } from '../../../src/kernel/run';
import { backUp, restoreFile, useBackup } from '../../../src/store/backup/actions';
import { download } from '../../../src/store/download';
import { storedPacks, writeRecords } from '../../../src/store/packs/records';
import { leadingGame, listSavedGames } from '../../../src/store/saves/catalogue';
import { withDatabase } from '../../../src/store/saves/database';
import { recordOf } from '../../../src/store/saves/record';
import { MOST_LINK_SLOTS } from '../../../src/store/saves/tidy';
import { waiting } from '../../../src/store/saves/waiting';
import { useSettings } from '../../../src/store/settings/settings';
import { useStore } from '../../../src/store/game/store';
import { fixture, GUIDE_TEXT } from '../../packs/guide';
import { openApp, onTitle } from '../open-app';

vi.mock('../../../src/store/download');
vi.mock('../../../src/ui/render/Picture', () => ({ Picture: () => null }));
// The DOM's stand-in for a Blob does not outlast being stored.
await vi.hoisted(async () => vi.stubGlobal('Blob', (await import('node:buffer')).Blob));

const V1 = readFileSync('tests/fixtures/backups/v1.json', 'utf8');
const [duel, voyage] = await Promise.all(['classic', 'voyage'].map((scenario) => loadGame({ scenario, options: {} })));

const saveOf = (run, id) => recordOf(run, { id, address: `?scenario=${run.game.recipe.scenario}` });
const duelAt = (until, bot = passive, id = 'classic') => saveOf(play(startRun(duel, 'a'), { bot, until }), id);
const voyageOf = (seed) => saveOf(startRun(voyage, seed), 'voyage');
const packOf = (text, more) => ({ version: 1, name: 'pack.json', text, isOn: true, ...more });
const said = () =>
  useBackup
    .getState()
    .report.rows.map(({ words }) => words)
    .join(' ');
const names = async () => (await listSavedGames()).games.map(({ name }) => name);
const restoreText = (text) => restoreFile(new File([text], 'backup.json'));

async function wipe() {
  await Promise.all([deleteDB('coldwake'), deleteDB('coldwake-packs')]);
  localStorage.clear();
}

/** Makes this a browser that holds these, and nothing else. */
async function hold({ saves = [], pastRuns = {}, packs = [], settings }) {
  await wipe();
  for (const save of saves) await withDatabase((database) => database.add('saves', save));
  for (const [key, run] of Object.entries(pastRuns))
    await withDatabase((database) => database.put('pastRuns', run, key));
  await writeRecords(packs.map((stored) => ({ stored })));
  if (settings) localStorage.setItem('coldwake-settings', JSON.stringify({ version: 1, ...settings }));
}

async function held() {
  const [saves, pastRuns] = await withDatabase((database) =>
    Promise.all(['saves', 'pastRuns'].map((table) => database.getAll(table))),
  );
  const packs = (await storedPacks()).map(([, stored]) => stored);
  return { saves, pastRuns, packs, settings: localStorage.getItem('coldwake-settings') };
}

async function backupOf(holdings) {
  await hold(holdings);
  await backUp();
  return vi.mocked(download).mock.lastCall[1][0];
}

/** Restores one browser's backup in another, and shows that to do it again changes nothing. Returns the first report. */
async function merge(theirs, ours, meanwhile = () => undefined) {
  const text = await backupOf(theirs);
  await hold(ours);
  meanwhile();
  await restoreText(text);
  const [report, once] = [said(), await held()];
  await restoreText(text);
  expect(await held()).toEqual(once);
  return report;
}

beforeEach(wipe);
afterEach(() => {
  vi.restoreAllMocks();
  waiting.clear();
});

test('a version 1 backup that is picked by Open a file is restored, and the screen says what was done', async () => {
  const user = await openApp();
  await onTitle(user, 'Open a file');
  await user.upload(screen.getByLabelText('File to open'), new File([V1], 'backup.json'));
  expect(await screen.findByRole('alert')).toHaveTextContent(
    /Restored the backup.*2 games added.*1 voyage added.*1 pack added/,
  );
  expect(await names()).toEqual(['Voyage', 'Classic duel']);
  expect(useSettings.getState()).toMatchObject({ muted: true, autoPause: ['boarders', 'fire'] });
});

test('everything comes back in a fresh browser, with Blobs and what cannot be read', async () => {
  const released = fixture('browser/v1-autosave');
  const unreadable = [
    { slot: 'aside/a', version: 9, novel: [1] },
    { slot: 'hockey', pieces: 7 },
  ];
  const packs = ['junk', { version: 9 }, packOf(GUIDE_TEXT, { isOn: false })];
  const pastRuns = { one: fixture('browser/v1-past-run'), two: { version: 9 } };
  await merge({ saves: [{ ...released, pieces: [new Blob(released.pieces)] }, ...unreadable], pastRuns, packs }, {});
  expect(await held()).toEqual({
    saves: [{ ...released, pieces: [released.pieces.join('')] }, ...unreadable],
    pastRuns: Object.values(pastRuns),
    packs,
    settings: null,
  });
});

test('two different voyages are both kept, and Continue leads to the one that was here', async () => {
  await merge({ saves: [voyageOf('theirs')] }, { saves: [voyageOf('ours')] });
  expect(await names()).toEqual(['Voyage', 'Voyage, from a backup']);
  expect(leadingGame((await listSavedGames()).games).slot.id).toBe('voyage');
});

const random = findBot('random', duel);
const BOTH = ['Classic duel', 'Classic duel, from a backup'];
const damaged = (save) => ({ ...save, pieces: [save.pieces.join('').replace(/"hash":"/, '"hash":"0')] });

test.each([
  ['further on here stays', duelAt(60), duelAt(120), ['Classic duel'], 'ours'],
  ['further on in the backup goes on from there', duelAt(120), duelAt(60), ['Classic duel'], 'theirs'],
  ['played two ways is kept twice', duelAt(900, random), duelAt(800), BOTH, 'ours'],
  ['damaged here gets its good copy', duelAt(60), damaged(duelAt(120)), BOTH, 'ours'],
  ['damaged in the backup stays', damaged(duelAt(120)), duelAt(60), BOTH, 'ours'],
  ['that has ended in the backup goes on here', { ...duelAt(120), isOver: true }, duelAt(60), ['Classic duel'], 'ours'],
])('a game %s', async (_how, theirs, ours, listed, winner) => {
  await merge({ saves: [theirs] }, { saves: [ours] });
  expect(await names()).toEqual(listed);
  const newest = (await held()).saves.findLast(({ slot }) => slot === 'classic');
  expect(newest.pieces.join('')).toBe({ theirs, ours }[winner].pieces.join(''));
});

test('a released save is known again once it has been played on', async () => {
  const released = fixture('browser/v1-autosave');
  const { run } = await openFile({ name: 'save', bytes: Buffer.from(released.pieces.join('')) });
  await merge({ saves: [released] }, { saves: [saveOf(play(run, { bot: passive, until: run.t + 60 }), 'classic')] });
  expect(await names()).toEqual(['Classic duel']);
});

test('a game from a backup that has been played on is not added again', async () => {
  await merge({ saves: [duelAt(60)] }, { saves: [duelAt(120, passive, 'backup/a')] });
  expect(await names()).toEqual(['Classic duel, from a backup']);
});

test.each([
  ['this tab', () => useStore.setState({ slot: { id: 'classic', address: '' } })],
  ['another tab', () => localStorage.setItem('coldwake-playing/classic', 'yes')],
])('a slot that is open in %s is not written to', async (_where, open) => {
  const ours = duelAt(60);
  expect(await merge({ saves: [duelAt(120)] }, { saves: [ours] }, open)).toContain('1 game added beside');
  expect((await held()).saves.filter(({ slot }) => slot === 'classic')).toEqual([ours]);
});

test("a restored link's game pushes no other out", async () => {
  const saves = range(MOST_LINK_SLOTS).map((index) => duelAt(1, passive, `link/${index}`));
  await merge({ saves: [duelAt(60, passive, 'link/theirs')] }, { saves });
  expect(await names()).toContain('Classic duel, from a backup');
});

test('a game that storage has refused is in the backup', async () => {
  const slot = { id: 'classic', address: '?scenario=classic' };
  waiting.set(slot.id, { run: startRun(duel, 'a'), slot, writing: Promise.resolve(), failure: 'Full.' });
  expect(JSON.parse(await backupOf({})).contents.saves).toMatchObject([{ slot: 'classic' }]);
});

const [OLDER, NEWER] = [packOf(GUIDE_TEXT, { addedAt: 1 }), packOf(`${GUIDE_TEXT} `, { addedAt: 2 })];

test.each([
  [OLDER, NEWER],
  [NEWER, OLDER],
])('of a pack that was changed on both sides, both are kept and the newer is on (%#)', async (theirs, ours) => {
  await merge({ packs: [theirs] }, { packs: [ours] });
  const { packs } = await held();
  expect(Object.fromEntries(packs.map(({ text, isOn }) => [text, isOn]))).toEqual({
    [OLDER.text]: false,
    [NEWER.text]: true,
  });
});

test.each([
  [1, true],
  [3, false],
])("a pack's switch is as it was set last (%#)", async (switchedAt, isOn) => {
  await merge({ packs: [{ ...OLDER, isOn: false, switchedAt }] }, { packs: [{ ...OLDER, switchedAt: 2 }] });
  expect((await held()).packs).toMatchObject([{ isOn }]);
});

test('each setting takes the side that changed it last, and no two actions end on one key', async () => {
  const theirs = {
    muted: true,
    musicVolume: 10,
    effectsVolume: 10,
    keys: { pause: 'Semicolon', vent: 'Quote' },
    changedAt: { musicVolume: 1, effectsVolume: 3 },
  };
  const ours = {
    noFlashes: true,
    musicVolume: 50,
    effectsVolume: 20,
    keys: { mute: 'Semicolon' },
    changedAt: { musicVolume: 2, effectsVolume: 2 },
  };
  expect(await merge({ settings: theirs }, { settings: ours })).toContain('1 setting not restored');
  expect(useSettings.getState()).toMatchObject({ muted: true, noFlashes: true, musicVolume: 50, effectsVolume: 10 });
  expect(useSettings.getState().keys).toEqual({
    mute: 'Semicolon',
    vent: 'Quote',
    crew5: 'KeyN',
    crew6: 'Backslash',
  });
});

test('settings of a newer Coldwake are not restored over', async () => {
  expect(await merge({ settings: { muted: true } }, { settings: { version: 9 } })).toContain('newer Coldwake');
  expect((await held()).settings).toBe('{"version":9}');
});

const [UNKNOWN_KIND] = backupTexts({ ...JSON.parse(V1), contents: { ...JSON.parse(V1).contents, novel: [1] } });

test.each([
  [V1.replace('Wayfarer', 'Wayfarex'), 'is damaged'],
  [V1.slice(0, -99), 'is cut short'],
  [V1.replace('"version":1', '"version":2'), 'newer Coldwake'],
  [UNKNOWN_KIND, 'newer Coldwake'],
  [GUIDE_TEXT, 'not a Coldwake backup'],
])('a bad backup is explained, and changes nothing (%#)', async (text, words) => {
  await restoreText(text);
  expect(useBackup.getState().report.headline).toContain(words);
  expect(await held()).toEqual({ saves: [], pastRuns: [], packs: [], settings: null });
});

test('a failed read is reported, both ways, and is not taken for an empty slot', async () => {
  await hold({ saves: [voyageOf('ours')], settings: { muted: true } });
  const before = await held();
  const reads = vi.spyOn(IDBObjectStore.prototype, 'get').mockImplementation(() => {
    throw new DOMException('Lost.', 'UnknownError');
  });
  await backUp();
  expect(useBackup.getState().report.headline).toMatch(/^Partly backed up/);
  await restoreText(V1);
  expect(useBackup.getState().report.headline).toContain('was not all restored');
  reads.mockRestore();
  expect((await held()).saves).toEqual(before.saves);
});

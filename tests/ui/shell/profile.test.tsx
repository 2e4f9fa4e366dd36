import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { act, cleanup, render, screen, waitFor, within } from '@testing-library/react';
import { openDB } from 'idb';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { FEATS, SHIP_UNLOCKS } from '../../../src/content/feat-content';
import { RANKS } from '../../../src/content/rule-content';
import { readBackup } from '../../../src/files/backup';
import { saveText } from '../../../src/files/save-text';
import { passive } from '../../../src/games/bots';
import { dailyOn, today } from '../../../src/games/daily';
import { play } from '../../../src/games/play';
import { loadGame } from '../../../src/games/scenarios';
import { seenOption } from '../../../src/games/scenarios/seen-events';
import { startRun } from '../../../src/kernel/run';
import { restore, useBackup } from '../../../src/store/backup/actions';
import { profile as profileKind } from '../../../src/store/backup/profile';
import { setSpeed, useStore } from '../../../src/store/game/store';
import { playFile } from '../../../src/store/navigation/open-file';
import { openSetup } from '../../../src/store/navigation/navigation';
import { addPack } from '../../../src/store/packs/actions';
import { noteLinkedDaily } from '../../../src/store/profile/daily-tries';
import { readProfile, storedProfile } from '../../../src/store/profile/profile';
import { progressOf } from '../../../src/store/profile/progress';
import { changeSettings } from '../../../src/store/settings/settings';
import { leavePractice, retryFrom } from '../../../src/store/replay/practice';
import { offerRestart } from '../../../src/store/saves/actions';
import { saveNow, startAutosave } from '../../../src/store/saves/autosave';
import { withDatabase } from '../../../src/store/saves/database';
import { noteEnding } from '../../../src/store/saves/keep';
import VoyageScreen from '../../../src/ui/screens/voyage/VoyageScreen';
import { GUIDE_TEXT } from '../../packs/guide';
import { button, openApp } from '../open-app';

vi.mock('../../../src/ui/screens/voyage/beacon/BeaconScreen', () => ({ BeaconScreen: () => <p>Under way</p> }));

await readProfile();
const saves = await withDatabase(({ name }) => openDB(name));
const profiles = await openDB('coldwake-profile');
const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/browser/${name}.json`, 'utf8'));
const OWN = { id: 'voyage', address: '?scenario=voyage' };
const progress = async () => progressOf((await readProfile()).voyages);
const radio = (name) => screen.getByRole('radio', { name });
const findButton = (name) => screen.findByRole('button', { name });

afterEach(async () => {
  vi.useRealTimers();
  await saveNow();
  await Promise.all([saves.clear('saves'), saves.clear('pastRuns'), profiles.clear('profile')]);
});

/** The run, ended where it stands. */
function ended(run, ending = 'crew_lost', record = {}) {
  return { ...run, t: run.t + 1, state: { ...run.state, ending, record: { ...run.state.record, ...record } } };
}

async function begun(seed, options = {}) {
  return startRun(await loadGame({ scenario: 'voyage', options }), seed);
}

async function endOnScreen(ending?, record?) {
  act(() => useStore.setState(({ run }) => ({ run: ended(run, ending, record) })));
  await act(saveNow);
}

async function openSaving(search) {
  onTestFinished(startAutosave());
  return openApp(search);
}

test('it is built first from the past voyages, and one of them does not count again when its save is opened', async () => {
  const past = fixture('v1-past-run');
  await saves.put('pastRuns', past, 'lost');
  await saves.put('pastRuns', { ...past, seed: 'b', difficulty: 'hard', outcome: 'victory' }, 'won');
  const before = await progress();
  expect(before).toMatchObject({ rank: 1, voyages: [{ ship: 'wayfarer' }, { ship: 'wayfarer' }] });
  expect(before.lockedShips.size).toBe(SHIP_UNLOCKS.length - 2);
  await noteEnding(ended(await begun('kept')), OWN);
  expect((await progress()).voyages).toHaveLength(2);
});

test('a voyage counts once, even if a save of it is played out again to another end', async () => {
  const run = await begun('a');
  await noteEnding(ended(run), OWN);
  await noteEnding(ended(run), OWN);
  await noteEnding(ended(run, 'flagship_beaten'), { id: 'file/x', address: '?file=x' });
  expect((await progress()).voyages).toMatchObject([{ outcome: 'defeat' }]);
  await noteEnding(ended(run, 'crew_lost', { vaults: 1 }), OWN);
  expect((await progress()).voyages, 'the same seed, flown again').toHaveLength(2);
});

test('a bot, a replay taken over, practice and a file that is already over earn nothing', async () => {
  const run = ended(await begun('a'));
  await noteEnding(run, { id: 'link/x', address: '?scenario=voyage&bot=veteran' });
  await noteEnding(run, { id: 'replay/x', address: '?file=voyage' });
  await openSaving('?scenario=voyage&seed=a');
  act(() => retryFrom(useStore.getState().run));
  await endOnScreen();
  act(leavePractice);
  await act(() => playFile(new File([saveText(play(run, { bot: passive }))], 'bot.json')));
  act(() => setSpeed(2));
  await act(saveNow);
  expect(await screen.findByText(/over when it was opened earns nothing/)).toBeVisible();
  expect((await progress()).voyages).toEqual([]);
});

test('each of the first three voyages opens a ship, even when a feat has opened one early', async () => {
  const { id, ship, goal } = FEATS.find((feat) => feat.id === SHIP_UNLOCKS.find(({ voyages }) => voyages === 2).feat);
  await noteEnding(ended(await begun('a', { ship }), 'crew_lost', { feats: { [id]: { count: goal } } }), OWN);
  for (const seed of ['b', 'c', 'd']) await noteEnding(ended(await begun(seed)), OWN);
  const { voyages, feats } = await progress();
  expect(voyages.map(({ details }) => details.news.ships.length)).toEqual([2, 1, 1, 0]);
  expect([...feats]).toEqual([id]);
});

test('a win on hard opens rank 1, a win at a rank opens the next, and nothing else opens any', async () => {
  const rankAfter = async (options, ending = 'flagship_beaten') => {
    await noteEnding(ended(await begun('a', options), ending), OWN);
    return (await progress()).rank;
  };
  expect(await rankAfter({ difficulty: 'normal' })).toBe(0);
  expect(await rankAfter({ difficulty: 'hard' })).toBe(1);
  expect(await rankAfter({ rank: '1' }, 'crew_lost')).toBe(1);
  expect(await rankAfter({ rank: '1' })).toBe(2);
  expect(await rankAfter({ rank: '12' })).toBe(12);
});

test.each([
  ['is damaged', { version: 1, voyages: 'torn' }],
  ['is from a newer Coldwake', { version: 99 }],
])('a profile that %s is explained and left untouched, and the game still plays', async (why, stored) => {
  await profiles.put('profile', stored, 'profile');
  const user = await openSaving('?setup=voyage');
  await waitFor(() => expect(screen.getByRole('status')).toHaveTextContent(why));
  await user.click(button('Launch'));
  await screen.findByText('Under way');
  await endOnScreen();
  expect(await screen.findByText(new RegExp(why))).toBeVisible();
  await expect(profileKind.restore([fixture('v1-profile')])).rejects.toThrow(why);
  expect((await profileKind.collect()).items).toEqual([stored]);
  expect(useStore.getState().saveFailure).toBeNull();
});

test('a restore merges, twice is as once, and a backup from before profiles still earns', async () => {
  await noteEnding(ended(await begun('here')), OWN);
  const theirs = fixture('v1-profile');
  expect(await profileKind.restore([theirs])).toEqual(['Merged with the one here.']);
  expect(await profileKind.restore([theirs])).toEqual(['Already the same here.']);
  expect((await progress()).voyages).toHaveLength(theirs.voyages.length + 1);

  const old = readBackup('v1.json', readFileSync('tests/fixtures/backups/v1.json', 'utf8'));
  await restore({ ...old, contents: { pastRuns: old.contents.pastRuns } });
  expect(useBackup.getState().report.isTrouble).toBe(false);
  expect((await progress()).voyages).toHaveLength(theirs.voyages.length + 1 + old.contents.pastRuns.length);
});

// A real record, which must open in every later version. Never make it again.
test('version 1 opens, and the logbook shows it with its gaps', async () => {
  await profiles.put('profile', fixture('v1-profile'), 'profile');
  const user = await openApp();
  await user.click(await findButton('Logbook'));
  await user.click(await findButton(/^Wins \d of 3/));
  expect(screen.getByRole('row', { name: /^Wayfarer/ })).toHaveTextContent('1 of 250%');
  expect(screen.getByRole('row', { name: /^Rank 12/ })).toHaveTextContent('Locked');
  await user.click(button(/^Enemies [1-9]/));
  const { enemies } = await progress();
  const cards = within(screen.getByRole('list', { name: 'Enemies' })).getAllByRole('listitem');
  expect(cards.filter((card) => !card.textContent.includes('Not yet fought'))).toHaveLength(enemies.size);
});

test('a locked ship says how to earn it and does not launch, until the setting opens everything', async () => {
  const user = await openApp('?setup=voyage');
  await user.click(radio(/^Barefaced Locked/));
  expect(screen.getByRole('region', { name: 'How to earn it' })).toHaveTextContent(SHIP_UNLOCKS[0].hint);
  expect(screen.queryByRole('button', { name: 'Launch' })).toBeNull();
  await user.click(button(/^Ranks/));
  expect(radio(/^1\./)).toBeDisabled();

  act(() => changeSettings({ opensEverything: true }));
  await user.click(radio(/^3\./));
  expect(screen.getAllByText('In force')).toHaveLength(3);
  expect(radio(/^3\./).closest('label')).toHaveTextContent(RANKS[2].description);
  await user.click(button(/^Close/));
  await user.click(button('Launch'));
  await screen.findByText('Under way');
  expect(useStore.getState().run.game.recipe.options).toMatchObject({
    ship: 'barefaced',
    rank: '3',
    difficulty: 'hard',
  });
});

test.each([
  ['', true],
  ['typed', false],
])('with the seed "%s", the events already met go into the recipe: %s', async (seed, isGiven) => {
  await profiles.put('profile', fixture('v1-profile'), 'profile');
  const user = await openApp('?setup=voyage');
  await user.type(screen.getByLabelText('Seed'), `${seed}{Enter}`);
  await screen.findByText('Under way');
  const met = [...(await progress()).events];
  expect(met.length).toBeGreaterThan(0);
  expect(useStore.getState().run.game.recipe.options.seen).toBe(isGiven ? seenOption(met) : '');
});

test('the end screen shows the same when it is opened again after later voyages, and a replay shows none of it', async () => {
  const user = await openSaving('?scenario=voyage&seed=a');
  await endOnScreen();
  const earned = async () => (await screen.findByRole('region', { name: 'Earned' })).textContent;
  const first = await earned();
  expect(first).toMatch(/Barefaced New ship.*Nearest ship.*1 of 2/);
  const [address, slot, { run }] = [location.search, history.state, useStore.getState()];
  await user.click(button('Fly the Barefaced'));
  expect(await screen.findByRole('radio', { name: /^Barefaced/ })).toBeChecked();

  await act(async () => noteEnding(ended(await begun('b')), OWN));
  cleanup();
  useStore.setState(useStore.getInitialState());
  await openApp(address, slot);
  expect(await earned()).toBe(first);
  const viewing = { aside: { run, speed: 1, view: {} }, tick() {}, rewind() {}, refuse: () => '' };
  cleanup();
  useStore.setState({ viewing });
  render(<VoyageScreen />);
  await findButton('New voyage');
  expect(screen.queryByRole('region', { name: 'Earned' })).toBeNull();
});

async function flyDaily(user, label = 'Fly it') {
  await act(() => openSetup('voyage'));
  await user.click(await findButton('Daily voyage'));
  await user.click(await findButton(label));
  await screen.findByText('Under way');
}

test('a daily voyage belongs to the day on which it began, and the hangar rolls over', async () => {
  vi.setSystemTime('2031-03-04T18:59:00-05:00');
  const user = await openSaving('');
  await flyDaily(user);
  vi.setSystemTime('2031-03-05T00:30:00Z');
  await endOnScreen();
  const { ship, rules } = dailyOn('2031-03-04');
  await user.click(await findButton('Copy result'));
  expect(await navigator.clipboard.readText()).toBe(
    `Coldwake daily 2031-03-04 · ${ship.name} · ${rules[0].name} + ${rules[1].name} · Lost in sector 1 · Score 0`,
  );
  await act(() => openSetup('voyage'));
  await user.click(await findButton('Daily voyage'));
  expect(await screen.findByRole('dialog')).toHaveTextContent(/2031-03-05, by UTC.*first try is the one recorded/);
  vi.setSystemTime('2031-03-06T00:00:00Z');
  await screen.findByText(/2031-03-06, by UTC/);
});

test('starting the daily voyage again gives no second try', async () => {
  const user = await openSaving('');
  await flyDaily(user);
  await flyDaily(user, 'Continue');
  const { runNumber } = useStore.getState();
  act(offerRestart);
  await user.click(await findButton('Replace it'));
  await waitFor(() => expect(useStore.getState().runNumber).toBeGreaterThan(runNumber));
  await endOnScreen();
  await flyDaily(user, 'Fly it again');
  await endOnScreen('flagship_beaten');
  expect((await readProfile()).dailies).toMatchObject([{ result: null }]);
});

test('a link to today’s voyage is its first try, but not one that picks the flagship', async () => {
  const { seed, options } = dailyOn(today());
  await noteLinkedDaily(await begun(seed, { ...options, flagship: 'bad_harvest' }), { id: 'link/a', address: '' });
  await noteLinkedDaily(await begun(seed, options), { id: 'link/b', address: '' });
  expect((await readProfile()).dailies).toMatchObject([{ slot: 'link/b' }]);
});

test('the daily voyage takes no pack and no history, and a pack’s ship is always open', async () => {
  await profiles.put('profile', fixture('v1-profile'), 'profile');
  vi.setSystemTime('2031-03-04T12:00:00Z');
  await addPack(new File([GUIDE_TEXT], 'pack.json'));
  const user = await openSaving('?setup=voyage');
  expect(await screen.findByRole('radio', { name: /^Magpie/ })).not.toHaveAccessibleName(/Locked/);
  await flyDaily(user);
  const { seed, game } = useStore.getState().run;
  const { options } = dailyOn(seed.replace('daily-', ''));
  expect(game.recipe).toEqual((await loadGame({ scenario: 'voyage', options })).recipe);
  expect(new Set(options.rules.split(',')).size).toBe(2);
});

// Last, because the second tab's modules replace the first's for whatever loads later.
test('two tabs that finish at the same moment both count, and each opens a ship of its own', async () => {
  vi.resetModules();
  const otherTab = await import('../../../src/store/saves/keep');
  const [one, two] = [ended(await begun('a')), ended(await begun('b'))];
  await Promise.all([noteEnding(one, OWN), otherTab.noteEnding(two, OWN)]);
  const opened = (await storedProfile()).voyages.map(({ details }) => details.news.ships);
  expect(opened.map((ships) => ships.length)).toEqual([1, 1]);
  expect(new Set(opened.flat()).size).toBe(2);
});

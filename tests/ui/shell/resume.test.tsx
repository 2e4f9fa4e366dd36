import 'fake-indexeddb/auto';
import { act, cleanup, fireEvent, screen } from '@testing-library/react';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { startFrameLoop } from '../../../src/store/game/frame-loop';
import { leaveToTitle } from '../../../src/store/navigation/address';
import { continueGame, launch } from '../../../src/store/navigation/navigation';
import { leavePractice, retryFrom } from '../../../src/store/replay/practice';
import { watchRun } from '../../../src/store/replay/open';
import { takeOver } from '../../../src/store/replay/viewer';
import { saveNow, startAutosave } from '../../../src/store/saves/autosave';
import { readRecord, recordOf } from '../../../src/store/saves/record';
import { restart, sendCommand, setSpeed, useStore } from '../../../src/store/game/store';
import { setViewed } from '../../../src/store/game/view';
import { button, loaded, openApp, playSeconds } from '../open-app';

const HOCKEY = { scenario: 'hockey', options: {} };
const now = () => useStore.getState();

beforeEach(startAutosave);

async function reload() {
  await saveNow();
  cleanup();
  useStore.setState(useStore.getInitialState());
  return openApp(location.search, history.state);
}

async function go(move) {
  await act(async () => move());
  await loaded();
}

test.each([
  ['a reload', reload],
  ['Continue', () => go(leaveToTitle).then(() => go(() => continueGame(now().slot)))],
  ['a replay', () => go(() => watchRun(now().run)).then(() => go(() => continueGame(now().slot)))],
])('after %s a derelict is paused, with its Auto switch and speed as they were', async (_, comeBack) => {
  const user = await openApp('?scenario=derelict&seed=a');
  for (const name of ['Auto', '2×', /^Go on/]) await user.click(button(name));
  await comeBack();
  expect(button('Auto')).not.toBePressed();
  expect(now()).toMatchObject({ paused: true, speed: 2, run: { t: 1 } });
  await go(restart);
  expect(button('Auto')).toBePressed();
});

test('a link that was only looked at waits after a reload', async () => {
  await openApp('?scenario=derelict&seed=a');
  expect(now().paused).toBe(false);
  await reload();
  expect(now().paused).toBe(true);
});

test('a match held for a goal’s replay is saved at its own speed', async () => {
  await openApp('?scenario=hockey&seed=a');
  playSeconds(1);
  for (const speed of [4, 0]) act(() => setSpeed(speed));
  await reload();
  expect(now().speed).toBe(4);
});

test('a station’s match keeps its speed over a reload, and hands the voyage’s back', async () => {
  await openApp('?scenario=voyage&seed=a&speed=2');
  now().run.state.scene = { kind: 'station', home: 'comets', away: 'rivets' };
  act(() => void sendCommand({ kind: 'attend', team: 'away', stake: 5, guest: null, watch: 'whole' }));
  fireEvent.click(await screen.findByRole('button', { name: '16×' }));
  const user = await reload();
  expect(await screen.findByRole('button', { name: '16×' })).toBePressed();
  now().run.state.scene.game.state.playedSteps = 35_000;
  onTestFinished(startFrameLoop());
  await user.click(button('Skip to the result'));
  await user.click(await screen.findByRole('button', { name: /Back to the ship/ }));
  expect(now().speed).toBe(2);
});

test('practice has a view of its own, and gives the voyage’s back', async () => {
  await openApp('?scenario=voyage&seed=a');
  act(() => setViewed('dialog', 'here', 'ship'));
  const { view } = now();
  act(() => retryFrom(now().run));
  expect(now().view).toEqual({});
  act(leavePractice);
  expect(now().view).toBe(view);
});

test('a damaged view costs no save, and a value that a screen does not know is passed over', async () => {
  await openApp('?scenario=derelict&seed=a');
  const record = { ...recordOf(now().run, now().slot), presentation: { speed: 'fast' } };
  expect(readRecord(record)).toMatchObject({ scenario: 'derelict', presentation: undefined });
  act(() => setViewed('fightAnswer', '', 'dance'));
  expect(screen.queryByRole('button', { name: /^Always/ })).toBeNull();
});

test('a hockey replay offers no new match, and one begun after taking over leaves the real match alone', async () => {
  await openApp();
  await go(() => launch(HOCKEY, 'real'));
  playSeconds(2);
  const { slot } = now();
  await go(() => watchRun(now().run));
  await screen.findByRole('slider', { name: 'Timeline' });
  expect(screen.queryByRole('button', { name: 'Teams…' })).toBeNull();
  await go(takeOver);
  await go(() => launch(HOCKEY, 'other'));
  await go(() => continueGame(slot));
  expect(now().run).toMatchObject({ seed: 'real', t: 120 });
});

test('a new match begun from the real one takes its place', async () => {
  await openApp();
  for (const seed of ['first', 'second']) await go(() => launch(HOCKEY, seed));
  expect(now().slot.id).toBe('hockey');
});

test('a double tap is one press where the browser does not count taps', async () => {
  await openApp('?scenario=boarding&seed=a');
  for (const timeStamp of [1000, 1200, 2000]) {
    fireEvent.pointerDown(button(/^End round/), { pointerType: 'touch' });
    const tap = new MouseEvent('click', { bubbles: true, detail: 1 });
    fireEvent(button(/^End round/), Object.defineProperty(tap, 'timeStamp', { value: timeStamp }));
  }
  expect(now().run.t).toBe(2);
});

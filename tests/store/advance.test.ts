import { expect, test } from 'vitest';
import { hashRun, statusOf } from '../../src/kernel/run';
import { advance } from '../../src/store/game/advance';
import { startFrameLoop } from '../../src/store/game/frame-loop';
import { openLink } from '../../src/store/navigation/link';
import { beginRun, restart, sendCommand, setPaused, tick, useStore } from '../../src/store/game/store';
import { begin, playFor } from '../sims/playing';

const live = async (query = '') => (await openLink(`?scenario=classic&seed=test&enemyInterval=1${query}`)).run;

test.each([30, 60, 144])('a fight at %i frames a second has the hash of one with no screen', async (rate) => {
  const headless = await begin('classic', { enemyInterval: '1' });
  playFor(headless, 10_000, headless.game.veteran);
  let run = await live('&bot=veteran');
  while (statusOf(run) === 'realtime') run = advance(run, 1000 / rate);
  expect([run.t, hashRun(run)]).toEqual([headless.t, hashRun(headless)]);
});

test('advancing leaves the run it was given as it was', async () => {
  const run = await live();
  const before = [run.t, hashRun(run), run.events];
  expect(advance(run, 250, 16).events).not.toBeNull();
  expect([run.t, hashRun(run), run.events]).toEqual(before);
});

test('speed multiplies the steps, and a backlog is cut at 250 ms', async () => {
  const run = await live();
  expect([advance(run, 100).t, advance(run, 100, 4).t, advance(run, 60_000).t]).toEqual([6, 24, 15]);
});

test('a paused game stands still but takes orders', async () => {
  beginRun(await live());
  setPaused(true);
  tick(100);
  expect(sendCommand({ kind: 'power', system: 'weapons', level: 1 })).toBeNull();
  expect(useStore.getState().run).toMatchObject({ t: 0, commands: { length: 1 } });
});

test('a hidden tab pauses', async () => {
  beginRun(await live());
  const stop = startFrameLoop();
  Object.defineProperty(document, 'hidden', { value: true, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
  stop();
  expect(useStore.getState().paused).toBe(true);
});

test.each([true, false])('a restart keeps the seed only if the link gave it: %s', async (keepsSeed) => {
  beginRun(await live('&t=500'), { keepsSeed });
  restart();
  const { run } = useStore.getState();
  expect([run.t, run.seed === 'test']).toEqual([0, keepsSeed]);
});

test('a link with t opens paused, where its bot would have played to', async () => {
  const headless = await begin('classic');
  playFor(headless, 700, headless.game.veteran);
  const opened = await openLink('?scenario=classic&seed=test&t=700&bot=veteran&speed=2&utm_source=mail');
  expect([opened.paused, opened.speed, hashRun(opened.run)]).toEqual([true, 2, hashRun(headless)]);
});

test.each([
  ['?scenario=clasic', 'Did you mean "classic"?'],
  ['?seed=1', 'it names no scenario'],
  ['?scenario=classic&t=-1', 't must be a whole number'],
  ['?scenario=classic&speed=3', 'unknown speed "3"'],
  ['?scenario=classic&bot=./mine.mjs', 'unknown bot'],
  ['?scenario=classic&enemyInterval=0', 'option enemyInterval must be a number from 0.1 to 600'],
  ['?scenario=classic&seed=1&seed=2', 'it gives seed twice'],
])('the link %s is explained', async (search, message) => {
  await expect(openLink(search)).rejects.toThrow(message);
});

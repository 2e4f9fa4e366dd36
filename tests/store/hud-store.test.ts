import { beforeEach, expect, test } from 'vitest';
import { loadGame } from '../../src/games/scenarios';
import { choicesOf, startRun, statusOf } from '../../src/kernel/run';
import { liveRun } from '../../src/store/game/advance';
import { useDetailStore, useHudStore } from '../../src/store/game/hud-store';
import { beginRun, sendCommand, setPaused, setSpeed, tick, useStore } from '../../src/store/game/store';

const game = await loadGame({ scenario: 'classic', options: {} });
const live = () => useStore.getState().run;
const shown = () => useHudStore.getState().run;

beforeEach(() => beginRun(liveRun(startRun(game, 'hud'))));

test.each([1, 2, 4])('at %i×, the HUD changes four times a second', (speed) => {
  setSpeed(speed);
  let changes = 0;
  const stop = useHudStore.subscribe(() => (changes += 1));
  for (let frame = 0; frame < 105; frame++) tick(10);
  stop();
  expect(changes).toBe(4);
});

test('while frames are late, it changes half as often', () => {
  let changes = 0;
  const stop = useHudStore.subscribe(() => (changes += 1));
  for (let frame = 0; frame < 21; frame++) tick(50);
  stop();
  expect(changes).toBe(2);
});

test.each([
  [60, 60],
  [40, 30],
  [20, 20],
  [10, 20],
])('at %i frames a second, details are drawn %i times in three seconds', (rate, times) => {
  for (let frame = 0; frame < rate; frame++) tick(1001 / rate);
  let changes = 0;
  const stop = useDetailStore.subscribe(() => (changes += 1));
  for (let frame = 0; frame < rate * 3; frame++) tick(1000 / rate);
  stop();
  expect(changes).toBe(times);
});

test('it stays slow while one frame in four is late, and is quick again soon after', () => {
  let changes = 0;
  const changesOver = (frames) => {
    changes = 0;
    for (const frame of frames) tick((frame * 1000) / 60);
    return changes;
  };
  const stop = useHudStore.subscribe(() => (changes += 1));
  const second = Array.from({ length: 48 }, (_, frame) => (frame % 4 === 0 ? 2 : 1));
  changesOver(second);
  expect(changesOver(second)).toBe(2);
  const onTime = Array.from({ length: 60 }, () => 1);
  changesOver(onTime);
  expect(changesOver(onTime)).toBe(4);
  stop();
});

test.each([
  ['a pause', () => setPaused(true)],
  ['an order', () => sendCommand(choicesOf(live())[0])],
])('%s shows at once', (_, act) => {
  tick(100);
  expect(shown().t).toBeLessThan(live().t);
  act();
  expect(shown()).toBe(live());
});

test('the end shows at once', () => {
  while (statusOf(live()) === 'realtime') tick(17);
  expect(shown()).toBe(live());
});

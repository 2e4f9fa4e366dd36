import { beforeEach, expect, test } from 'vitest';
import { loadGame } from '../../src/games/scenarios';
import { choicesOf, startRun, statusOf } from '../../src/kernel/run';
import { liveRun } from '../../src/store/game/advance';
import { useHudStore } from '../../src/store/game/hud-store';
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

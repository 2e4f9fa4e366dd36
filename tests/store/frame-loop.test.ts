import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { onFrame, startFrameLoop, wake } from '../../src/store/game/frame-loop';
import { beginRun, setPaused, useStore } from '../../src/store/game/store';
import { openLink } from '../../src/store/navigation/link';
import { steady, Tween } from '../../src/ui/render/tween';

let frames;

beforeEach(async () => {
  const { run } = await openLink('?scenario=classic&seed=test');
  vi.useFakeTimers();
  beginRun(run, { paused: true });
  frames = [];
  onTestFinished(startFrameLoop());
  onTestFinished(onFrame((elapsedMs) => frames.push(elapsedMs)));
  vi.advanceTimersByTime(1000);
  frames.length = 0;
});
afterEach(() => vi.useRealTimers());

test('a paused game gets no frames, and one for any number of changes', () => {
  vi.advanceTimersByTime(1000);
  expect(frames).toEqual([]);
  useStore.setState({ speed: 1 });
  wake();
  vi.advanceTimersByTime(1000);
  expect(frames).toHaveLength(1);
});

test('a game that is resumed after a sleep does not leap, and then keeps the loop awake', () => {
  setPaused(false);
  vi.advanceTimersToNextFrame();
  expect(useStore.getState().run.t).toBe(1);
  vi.advanceTimersByTime(1000);
  expect(useStore.getState().run.t).toBeGreaterThanOrEqual(60);
});

test('a tween keeps the loop awake until it arrives', () => {
  const tween = new Tween(0, steady(1));
  onTestFinished(onFrame((elapsedMs) => tween.moveTo(500, elapsedMs)));
  vi.advanceTimersByTime(600);
  expect([tween.value, vi.getTimerCount()]).toEqual([500, 0]);
});

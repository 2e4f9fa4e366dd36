import { renderHook, waitFor } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { hashRun } from '../../../src/kernel/run';
import { openLink } from '../../../src/store/navigation/link';
import { beginRun, playOn, setPaused, setSpeed, tick, useStore } from '../../../src/store/game/store';
import { match } from '../../../src/ui/screens/hockey/connection';
import { endReplay, showReplay, useGoalReplays, useReplay } from '../../../src/ui/screens/hockey/replay';
import { startFrameLoop } from '../../../src/store/game/frame-loop';

async function watch(query = '') {
  const { run, speed } = await openLink(`?scenario=hockey&seed=a${query}`);
  beginRun(run, { speed });
  return renderHook(useGoalReplays);
}

const now = () => useStore.getState().run;
const lastFrame = () => useReplay.getState().tape.frames.at(-1);

function playToGoal(advance: () => void): void {
  while (!useReplay.getState().canReplay && match.current().status === 'realtime') advance();
}

test('a replay ends with the puck where the match had it, whatever the coach did meanwhile', async () => {
  await watch();
  let turn = 0;
  playToGoal(() => {
    match.send({ kind: 'coach', team: 'home', tactic: turn++ % 2 ? 'press' : 'trap' });
    playOn(20);
  });
  showReplay();
  expect(useReplay.getState().tape.frames.length).toBeGreaterThan(240);
  expect([lastFrame().t, lastFrame().summary.puck]).toEqual([now().t, match.current().summary.puck]);
});

test('a replay starts by itself at 4×, holds the game, and leaves it as it was', async () => {
  await watch('&speed=4');
  playToGoal(() => tick(250));
  tick(250);
  expect(useReplay.getState().isShowing).toBe(true);
  const held = hashRun(now());
  tick(250);
  endReplay();
  expect(hashRun(now())).toBe(held);
  expect(useStore.getState()).toMatchObject({ speed: 4, paused: false });
});

test('a goal at 16× is replayed only when asked for', async () => {
  await watch('&speed=16');
  playToGoal(() => tick(50));
  tick(50);
  tick(50);
  expect(useReplay.getState().isShowing).toBe(false);
  showReplay();
  expect(lastFrame().summary.phase).toBe('goal');
});

test('a frame that passes both the goal and its cue still starts the replay', async () => {
  await watch();
  playToGoal(() => playOn(200));
  playOn(now().t < useReplay.getState().goal.t + 60 ? 200 : 0);
  expect(useReplay.getState().isShowing).toBe(true);
});

test('a replay stops in a pause, and outlasts a change of speed', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  await watch('&speed=2');
  playToGoal(() => playOn(20));
  onTestFinished(startFrameLoop());
  showReplay();
  const { tape } = useReplay.getState();
  const rolled = () => -tape.playhead + (vi.advanceTimersByTime(200) && tape.playhead);
  expect(rolled()).toBeGreaterThan(0);
  setPaused(true);
  expect(rolled()).toBe(0);
  setPaused(false);
  expect(useStore.getState().speed).toBe(2);
  setSpeed(4);
  expect(rolled()).toBeGreaterThan(0);
  endReplay();
  expect(useStore.getState()).toMatchObject({ speed: 4, isHeld: false });
});

test('a goal from before a reload can be replayed, and is the same', async () => {
  const first = await watch();
  playToGoal(() => playOn(20));
  playOn(100);
  const { frames } = useReplay.getState().tape;
  first.unmount();
  beginRun({ ...now(), events: null }, { paused: true });
  renderHook(useGoalReplays);
  expect(useReplay.getState().canReplay).toBe(true);
  showReplay();
  await waitFor(() => expect(useReplay.getState().tape?.frames.slice(1)).toEqual(frames.slice(1)));
  endReplay();
  expect(useStore.getState().paused).toBe(true);
});

test('a link opened just before a goal replays what there is', async () => {
  const first = await watch();
  playToGoal(() => playOn(500));
  const opening = useReplay.getState().goal.t - 10;
  first.unmount();
  await watch(`&t=${opening}`);
  playOn(15);
  showReplay();
  expect(useReplay.getState().tape.frames[0].t).toBe(opening);
  expect(lastFrame().summary.puck).toEqual(match.current().summary.puck);
});

import { renderHook } from '@testing-library/react';
import { expect, test } from 'vitest';
import { hashRun } from '../../src/kernel/run';
import { openLink } from '../../src/store/navigation/link';
import { beginRun, playOn, tick, useStore } from '../../src/store/game/store';
import { match } from '../../src/ui/screens/hockey/connection';
import { endReplay, showReplay, useGoalReplays, useReplay } from '../../src/ui/screens/hockey/replay';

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

test.each([
  ['at 16×', '&speed=16', () => tick(50)],
  ['in a skip', '', () => playOn(2000)],
])('a goal %s is replayed only when asked for', async (_how, query, advance) => {
  await watch(query);
  playToGoal(advance);
  advance();
  advance();
  expect(useReplay.getState().isShowing).toBe(false);
  showReplay();
  expect(lastFrame().summary.phase).toBe('goal');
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

import { expect, test } from 'vitest';
import { play } from '../../src/games/play';
import { PlaybackMaker } from '../../src/games/replay/playback';
import { loadGame } from '../../src/games/scenarios';
import { movesOf, timelineOf } from '../../src/games/replay/timeline';
import { hashRun, startRun } from '../../src/kernel/run';

const game = await loadGame({ scenario: 'voyage', options: {} });
const hashes = new Map();
const run = play(startRun(game, 'a'), {
  bot: game.veteran,
  until: 1200,
  afterStep: (now) => now.t % 100 === 1 && hashes.set(now.t, hashRun(now)),
});

test('a timeline gives the run as it was after any step, in any order', () => {
  const timeline = timelineOf(run);
  for (const [t, hash] of [...hashes].toReversed()) expect(hashRun(timeline.at(t))).toBe(hash);
  expect(Array.from(timeline.walk(699, 701), ({ t }) => t)).toEqual([699, 700, 701]);
  expect(hashRun(timeline.atMove(Infinity))).toBe(hashRun(run));
});

test('a reel gives time to the choices made between steps, and playing it agrees with seeking', () => {
  const timeline = timelineOf(run);
  const maker = new PlaybackMaker(timeline);
  for (const now of timeline.play()) maker.see(now);
  const playback = maker.playback();
  expect([playback.at(0), playback.at(90)].map((now) => [now.t, movesOf(now)])).toEqual([
    [0, 0],
    [0, 1],
  ]);
  expect(hashRun(playback.onFrom(playback.at(50), 1000))).toBe(hashRun(playback.at(1000)));
  expect(hashRun(playback.at(playback.length))).toBe(hashRun(run));
  expect(playback.marks[0]).toMatchObject({ words: 'Sector 1', time: 0 });
});

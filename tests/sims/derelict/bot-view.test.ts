import { expect, test } from 'vitest';
import { play } from '../../../src/games/play';
import { summaryOf } from '../../../src/kernel/run';
import { begin } from '../playing';
import { corridor } from './wreck';

test('a bot sees the whole summary, and may write over it', async () => {
  const run = await begin('derelict', {}, 'a');
  const bot = ({ summary }) => {
    expect(structuredClone(summary)).toEqual(summaryOf(run));
    summary.rooms = [];
    summary.path.length = 0;
    expect([summary.rooms, summary.path]).toEqual([[], []]);
    return [];
  };
  expect(play(run, { bot, until: 20 }).t).toBe(20);
});

test('the veteran looks at each room of a corridor a few times, however long it is', async () => {
  const run = await corridor(300);
  let looks = 0;
  const count = (rooms, key) => {
    looks += 1;
    return rooms[key];
  };
  run.state.rooms = new Proxy(run.state.rooms, { get: count });
  expect(play(run, { bot: run.game.veteran }).state.outcome).toBe('victory');
  expect(looks).toBeLessThan(300 * 50);
});

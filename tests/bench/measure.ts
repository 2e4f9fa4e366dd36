import { findBot } from '../../src/games/bots';
import { play } from '../../src/games/play';
import { loadGame } from '../../src/games/scenarios';
import { STEPS_PER_SECOND } from '../../src/kernel/contract';
import { startRun } from '../../src/kernel/run';

export const TRIES = 5;

export async function medianOf(measure) {
  const values = [];
  for (let attempt = 0; attempt < TRIES; attempt++) values.push(await measure(attempt));
  return values.toSorted((a, b) => a - b)[Math.floor(TRIES / 2)];
}

export function millisecondsFor(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Seconds of play for each second of computing. */
export async function timesRealTime(recipe, botName, games) {
  const game = await loadGame(recipe);
  const bot = findBot(botName, game);
  return medianOf(() => {
    let steps = 0;
    const spent = millisecondsFor(() => {
      for (let index = 0; index < games; index++) steps += play(startRun(game, `bench-${index}`), { bot }).t;
    });
    return steps / STEPS_PER_SECOND / (spent / 1000);
  });
}

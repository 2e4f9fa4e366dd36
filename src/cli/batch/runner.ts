import { play, type Result, resultOf } from '../../games/play';
import { Random } from '../../kernel/random';
import { copyRun, startRun } from '../../kernel/run';
import { type GameSource, openGameSource } from '../game-source';
import { loadBot } from '../module-bot';

/** Loads the game once, and returns a function that plays it on a seed. From a save, the seed decides what is left. */
export async function batchRunner(source: GameSource): Promise<(seed: string) => Result> {
  const { game, saved } = await openGameSource(source);
  const bot = await loadBot(source.botName, game);
  return (seed) => {
    const run = saved ? { ...copyRun(saved), seed, random: Random.fromSeed(seed).state } : startRun(game, seed);
    return resultOf(play(run, { bot, until: source.until }));
  };
}

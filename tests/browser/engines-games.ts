import { findBot } from '../../src/games/bots';
import { play } from '../../src/games/play';
import { loadGame, SCENARIOS } from '../../src/games/scenarios';
import { hashRun, startRun } from '../../src/kernel/run';

/** Each scenario to its end, under two bots. */
export async function hashesOfEveryGame() {
  const hashes = {};
  for (const { id } of SCENARIOS) {
    const game = await loadGame({ scenario: id, options: {} });
    for (const bot of ['veteran', 'random'])
      hashes[`${id}, ${bot}`] = hashRun(play(startRun(game, 'engines'), { bot: findBot(bot, game), until: 100_000 }));
  }
  return hashes;
}

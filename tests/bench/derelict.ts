import { findBot } from '../../src/games/bots';
import { play } from '../../src/games/play';
import { loadGame } from '../../src/games/scenarios';
import { range } from '../../src/kernel/lists';
import { startRun } from '../../src/kernel/run';
import { corridor } from '../sims/derelict/wreck';
import { medianOf, millisecondsFor } from './measure';

/** With a team too strong to turn back: an ordinary one would leave most of it unseen. */
async function dugMaze(rooms) {
  const game = await loadGame({ scenario: 'derelict', options: { rooms: `${rooms}`, retreatThreshold: '100' } });
  const party = game.setup.party.map((member) => ({
    ...member,
    health: 100_000,
    stats: { ...member.stats, health: 100_000, attack: 200, magic: 200 },
  }));
  return { ...game, setup: { ...game.setup, party } };
}

const emptyCorridor = async (rooms) => (await corridor(rooms)).game;

function growth(what, gameWith, rooms, botName, seeds = 12) {
  async function millisecondsWith(count) {
    const game = await gameWith(count);
    const bot = findBot(botName, game);
    return medianOf(() =>
      millisecondsFor(() => range(seeds).forEach((seed) => play(startRun(game, `bench-${seed}`), { bot }))),
    );
  }
  return {
    name: `derelict: the time for ${what}${10 * rooms} rooms over that for ${rooms}${botName === 'veteran' ? ', under veteran' : ''}`,
    atMost: 15,
    measure: async () => (await millisecondsWith(10 * rooms)) / (await millisecondsWith(rooms)),
  };
}

export const derelictBenchmarks = [
  growth('', dugMaze, 20, 'passive'),
  // It thinks long over each fight, so it gets fewer mazes.
  growth('', dugMaze, 20, 'veteran', 4),
  growth('a corridor of ', emptyCorridor, 250, 'veteran'),
];

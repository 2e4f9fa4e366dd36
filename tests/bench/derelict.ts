import { findBot } from '../../src/games/bots';
import { play } from '../../src/games/play';
import { loadGame } from '../../src/games/scenarios';
import { range } from '../../src/kernel/lists';
import { startRun } from '../../src/kernel/run';
import { corridor } from '../sims/derelict/wreck';
import { smoothnessOfMoves } from './in-browser';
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

/** Late in a wreck too large for the window. Its next five steps are walks, and the camera follows. */
const WALKING = '?scenario=derelict&rooms=60&depth=1&retreatThreshold=100&seed=bench&t=100';
/** A little less than a walk takes. */
const WALKING_MS = 500;

const walkOn = (page) => page.getByRole('button', { name: 'Go on' }).click();

export const derelictBenchmarks = [
  {
    name: 'derelict: smoothness',
    atLeast: 0.9,
    measure: (newPage) => smoothnessOfMoves(newPage, WALKING, walkOn, WALKING_MS),
  },
  growth('', dugMaze, 20, 'passive'),
  // It thinks long over each fight, so it gets fewer mazes.
  growth('', dugMaze, 20, 'veteran', 4),
  growth('a corridor of ', emptyCorridor, 250, 'veteran'),
];

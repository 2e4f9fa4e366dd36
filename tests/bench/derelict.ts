import { passive } from '../../src/games/bots';
import { play } from '../../src/games/play';
import { loadGame } from '../../src/games/scenarios';
import { range } from '../../src/kernel/lists';
import { startRun } from '../../src/kernel/run';
import { medianOf, millisecondsFor } from './measure';

const SEEDS = 12;

/** Digging the maze and exploring it, by a team too strong to turn back: an ordinary one would leave most of it unseen. */
async function millisecondsWith(rooms) {
  const game = await loadGame({ scenario: 'derelict', options: { rooms: `${rooms}`, retreatThreshold: '100' } });
  const party = game.setup.party.map((member) => ({
    ...member,
    health: 100_000,
    stats: { ...member.stats, health: 100_000, attack: 200, magic: 200 },
  }));
  const heroic = { ...game, setup: { ...game.setup, party } };
  return medianOf(() =>
    millisecondsFor(() => range(SEEDS).forEach((seed) => play(startRun(heroic, `bench-${seed}`), { bot: passive }))),
  );
}

export const derelictBenchmarks = [
  {
    name: 'derelict: the time for 200 rooms over that for 20',
    atMost: 15,
    measure: async () => (await millisecondsWith(200)) / (await millisecondsWith(20)),
  },
];

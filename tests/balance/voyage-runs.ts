// Plays voyages on every core, and keeps what the table needs of each.
import { availableParallelism } from 'node:os';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { once } from 'node:events';
import { SHIP_CONTENT } from '../../src/content/ship-content';
import { play } from '../../src/games/play';
import { loadGame } from '../../src/games/scenarios';
import { isOutcome } from '../../src/kernel/contract';
import { range } from '../../src/kernel/lists';
import { entriesOf } from '../../src/kernel/log';
import { startRun, statusOf } from '../../src/kernel/run';
import { fightsIn } from './fight-times';
import { missionsIn, notingTeams } from './missions';
import { PILOTS } from './pilots';

// Tune on other seeds than the reported ones: BALANCE_SEED=tuning BALANCE_RUNS=40 npm run balance "on normal"
const { BALANCE_SEED: seed = 'table', BALANCE_RUNS: runs = '200' } = process.env;
export const SHIPS = SHIP_CONTENT.ships.map(({ id }) => id);
export const played = new Map();

/** The ships take turns. Every pilot gets the same seeds, so two can be compared run by run. */
export function voyages(pilot, difficulty = 'normal') {
  const key = `${pilot} ${difficulty}`;
  const jobs = range(Number(runs)).map((index) => ({
    pilot,
    seed: `${seed}-${index}`,
    options: { difficulty, ship: SHIPS[index % SHIPS.length] },
  }));
  if (!played.has(key)) played.set(key, onEveryCore(jobs));
  return played.get(key);
}

async function onEveryCore(jobs) {
  const records = [];
  let next = 0;
  const work = async () => {
    const worker = new Worker(new URL(import.meta.url));
    while (next < jobs.length) {
      const index = next++;
      worker.postMessage(jobs[index], []);
      [records[index]] = await once(worker, 'message');
    }
    await worker.terminate();
  };
  await Promise.all(range(availableParallelism()).map(work));
  return records;
}

async function fly({ pilot, seed, options }) {
  const game = await loadGame({ scenario: 'voyage', options });
  const teams = [];
  const run = play(startRun(game, seed), { bot: notingTeams(PILOTS[pilot], teams) });
  const { ship, sector } = run.state;
  const events = entriesOf(run.events);
  const status = statusOf(run);
  const fights = fightsIn(events, game.setup);
  return {
    ship: options.ship,
    outcome: isOutcome(status) ? status : 'unfinished',
    t: run.t,
    sector,
    fights,
    missions: missionsIn(events, teams),
    weapons: ship.weapons.map((id) => game.setup.weapons.find((weapon) => weapon.id === id).class),
  };
}

if (!isMainThread) parentPort.on('message', async (job) => parentPort.postMessage(await fly(job), []));

// Plays voyages on every core, and keeps what the table needs of each.
import { availableParallelism } from 'node:os';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { once } from 'node:events';
import { SHIP_CONTENT } from '../../src/content/ship-content';
import { play } from '../../src/games/play';
import { loadGame } from '../../src/games/scenarios';
import { seenOption } from '../../src/games/scenarios/seen-events';
import { isOutcome } from '../../src/kernel/contract';
import { range } from '../../src/kernel/lists';
import { entriesOf } from '../../src/kernel/log';
import { startRun, statusOf, summaryOf } from '../../src/kernel/run';
import { fightsIn } from './fight-times';
import { missionsIn, notingTeams } from './missions';
import { PILOTS } from './pilots';

// Tune on other seeds than the reported ones: BALANCE_SEED=tuning BALANCE_RUNS=40 npm run balance "on normal"
const { BALANCE_SEED: seed = 'report', BALANCE_RUNS: runs = '200' } = process.env;
export const SHIPS = SHIP_CONTENT.ships.map(({ id }) => id);
export const played = new Map();

/** The ships take turns. Every pilot gets the same seeds, so two can be compared run by run. */
export function voyages(pilot, options = {}, share = 1) {
  const optionsFor = typeof options === 'function' ? options : () => options;
  const jobs = range(Math.ceil(Number(runs) * share)).map((index) => ({
    pilot,
    seed: `${seed}-${index}`,
    options: { ship: SHIPS[index % SHIPS.length], ...optionsFor(index) },
  }));
  return flown(jobs);
}

/** Players who each fly this many voyages, a different ship each time, and remember the events that they have met. */
export async function careers(length) {
  const players = range(Math.ceil(Number(runs) / length)).map(() => []);
  for (const number of range(length)) {
    const records = await flown(
      players.map((past, player) => ({
        pilot: 'veteran',
        seed: `${seed}-${player}-${number}`,
        options: {
          ship: SHIPS[(player + number) % SHIPS.length],
          seen: seenOption([...new Set(past.flatMap(({ seen }) => seen))]),
        },
      })),
    );
    records.forEach((record, player) => players[player].push(record));
  }
  return players;
}

/** None is played twice. */
async function flown(jobs) {
  const fresh = jobs.filter((job) => !played.has(JSON.stringify(job)));
  if (fresh.length > 0)
    (await onEveryCore(fresh)).forEach((record, index) => played.set(JSON.stringify(fresh[index]), record));
  return jobs.map((job) => played.get(JSON.stringify(job)));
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
  const { ship, sector, seen } = run.state;
  const events = entriesOf(run.events);
  const status = statusOf(run);
  const fights = fightsIn(events, game.setup);
  return {
    ship: options.ship,
    outcome: isOutcome(status) ? status : 'unfinished',
    t: run.t,
    sector,
    seen,
    flagship: summaryOf(run).flagship.id,
    fights,
    missions: missionsIn(events, teams),
    weapons: ship.weapons.map((id) => game.setup.weapons.find((weapon) => weapon.id === id).class),
  };
}

if (!isMainThread) parentPort.on('message', async (job) => parentPort.postMessage(await fly(job), []));

import PathFinding from 'pathfinding';
import { MONSTERS } from '../../src/content/ground-content';
import { battleRulebook } from '../../src/games/scenarios/battle-rulebook';
import { passive } from '../../src/games/bots';
import { play } from '../../src/games/play';
import { findRoute } from '../../src/kernel/grid-search';
import { range } from '../../src/kernel/lists';
import { Random } from '../../src/kernel/random';
import { startRun } from '../../src/kernel/run';
import { lineUp } from '../../src/sims/battle/setup/start';
import { smoothnessOfMoves } from './in-browser';
import { medianOf, millisecondsFor } from './measure';

const SIDE = 64;
const ROUNDS = 30;

function scatteredWalls(percent) {
  const random = Random.fromSeed('walls');
  return range(SIDE).map(() => range(SIDE).map(() => Number(random.chance(percent))));
}

/** The package needs a fresh copy of its grid for each query. Making those is left out of its time. */
function searchSpeedUp() {
  const walls = scatteredWalls(20);
  const blocked = Uint8Array.from(walls.flat());
  const random = Random.fromSeed('queries');
  const open = range(SIDE * SIDE).filter((cell) => !blocked[cell]);
  const queries = range(200).map(() => [random.pick(open), random.pick(open)]);
  const place = (cell) => [cell % SIDE, Math.floor(cell / SIDE)];
  const grid = { width: SIDE, height: SIDE, stepCost: (_, to) => 1 - blocked[to] };
  const finder = new PathFinding.AStarFinder();

  function ourLength([start, end]) {
    const [x, y] = place(end);
    const estimate = (cell) => Math.abs((cell % SIDE) - x) + Math.abs(Math.floor(cell / SIDE) - y);
    return findRoute(grid, start, { isMet: (cell) => cell === end, estimate })?.length ?? -1;
  }

  return medianOf(() => {
    const copies = queries.map(() => new PathFinding.Grid(walls));
    let ours, theirs;
    const theirTime = millisecondsFor(
      () =>
        (theirs = queries.map(
          ([start, end], index) => finder.findPath(...place(start), ...place(end), copies[index]).length - 1,
        )),
    );
    const ourTime = millisecondsFor(() => (ours = queries.map(ourLength)));
    if (ours.join() !== theirs.join()) throw new Error('The two searches disagree on a length.');
    return theirTime / ourTime;
  });
}

/** Over the approach and the first of the fighting, with the same mix of monsters on both sides. */
function millisecondsARound(count, attempt) {
  const kinds = MONSTERS.filter(({ size }) => size !== 'large');
  const side = (prefix) =>
    range(count / 2).map((index) => ({ ...kinds[index % kinds.length], id: `${prefix}${index}` }));
  const map = scatteredWalls(8).map((row) => row.map((wall) => (wall ? '#' : '.')).join(''));
  const game = { ...battleRulebook, setup: { lineup: lineUp('Bench', map, side('p'), side('e')) } };
  const run = startRun(game, `bench-${attempt}`);
  return millisecondsFor(() => play(run, { bot: passive, until: ROUNDS })) / run.t;
}

/** Eleven units, with a Reactor Bloom among them. */
const WITH_LARGE_MONSTER = '?scenario=boarding&depth=8&seed=c&t=0';

async function playRound(page) {
  await page.getByRole('button', { name: 'Reactor Bloom', exact: true }).first().waitFor();
  await page.getByRole('button', { name: 'End round' }).click();
}

export const battleBenchmarks = [
  {
    name: 'battle with a large monster: smoothness',
    atLeast: 0.9,
    measure: (newPage) => smoothnessOfMoves(newPage, WITH_LARGE_MONSTER, playRound, 1500),
  },
  { name: 'grid search: times as fast as the pathfinding package', atLeast: 3, measure: searchSpeedUp },
  {
    name: 'grid battle: a round of 200 units over one of 20',
    atMost: 15,
    // In pairs, so that a machine whose speed drifts slows both alike.
    measure: () => medianOf((attempt) => millisecondsARound(200, attempt) / millisecondsARound(20, attempt)),
  },
];

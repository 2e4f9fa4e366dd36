import { ArriveBehavior, EntityManager, SeekBehavior, SeparationBehavior, Vector3, Vehicle } from 'yuka';
import { passive } from '../../src/games/bots';
import { play } from '../../src/games/play';
import { loadGame } from '../../src/games/scenarios';
import { range } from '../../src/kernel/lists';
import { Random } from '../../src/kernel/random';
import { startRun } from '../../src/kernel/run';
import { smoothness } from './in-browser';
import { medianOf, millisecondsFor } from './measure';

const STEPS = 30_000;
const FASTEST = '?scenario=hockey&seed=bench&speed=16';

/** Thirteen bodies with seek, arrival and separation, each given a new place to go every two seconds. */
function yukaMillisecondsAStep() {
  const random = Random.fromSeed('yuka');
  const anywhere = (point) => point.set(random.between(-90, 90), 0, random.between(-40, 40));
  const manager = new EntityManager();
  const targets = range(13).map(() => {
    const [vehicle, target] = [new Vehicle(), new Vector3()];
    Object.assign(vehicle, { maxSpeed: 32, updateNeighborhood: true, neighborhoodRadius: 11 });
    anywhere(vehicle.position);
    for (const behaviour of [new SeekBehavior(target), new ArriveBehavior(target), new SeparationBehavior()])
      vehicle.steering.add(behaviour);
    manager.add(vehicle);
    return target;
  });
  const spent = millisecondsFor(() => {
    for (let step = 0; step < STEPS; step++) {
      if (step % 120 === 0) targets.forEach(anywhere);
      manager.update(1 / 60);
    }
  });
  return spent / STEPS;
}

/** Ours is divided by the steps of play alone, though it also pays for the stoppages. */
async function stepOverYuka() {
  const game = await loadGame({ scenario: 'hockey', options: { rules: 'league' } });
  return medianOf((attempt) => {
    const run = startRun(game, `bench-${attempt}`);
    return (
      millisecondsFor(() => play(run, { bot: passive, until: STEPS })) / run.state.playedSteps / yukaMillisecondsAStep()
    );
  });
}

export const hockeyBenchmarks = [
  { name: "hockey: a whole step over yuka's steering alone", atMost: 2, measure: stepOverYuka },
  { name: 'hockey: smoothness at 16×', atLeast: 0.9, measure: (newPage) => smoothness(newPage, FASTEST) },
  { name: 'hockey: smoothness at 16×, CPU slowed 4×', measure: (newPage) => smoothness(newPage, FASTEST, 4) },
];

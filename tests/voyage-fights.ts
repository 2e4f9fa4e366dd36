import { consult, findBot, passive } from '../src/games/bots';
import { loadGame } from '../src/games/scenarios';
import { isOutcome, STEPS_PER_SECOND } from '../src/kernel/contract';
import { copyRun, send, startRun, step } from '../src/kernel/run';

/**
 * A voyage at the end of a ship fight that was not its first game, and that it sat through with Shields and Engines off.
 * `earlier` is a copy from just before it, and `late` one from its last ten seconds.
 */
export async function thrownFight() {
  const game = await loadGame({ scenario: 'voyage', options: {} });
  const [run, veteran] = [startRun(game, 'i'), findBot('veteran', game)];
  const inner = () => game.simulation.inner?.(run.state);
  const isOver = () => isOutcome(inner().simulation.status(inner().state));
  let earlier = null;
  while (!earlier || inner().game !== 'ship') {
    earlier = run.t > STEPS_PER_SECOND && inner() && isOver() ? copyRun(run) : null;
    consult(run, veteran);
    step(run);
  }
  for (const system of ['shields', 'engines']) send(run, { kind: 'power', system, level: 0 });
  let late = copyRun(run);
  while (!isOver()) {
    if (run.t % (10 * STEPS_PER_SECOND) === 0) late = copyRun(run);
    consult(run, passive);
    if (!isOver()) step(run);
  }
  return { earlier, late, run };
}

import { consult, findBot, passive } from '../src/games/bots';
import { loadGame } from '../src/games/scenarios';
import { isOutcome } from '../src/kernel/contract';
import { copyRun, send, startRun, step } from '../src/kernel/run';

/**
 * A voyage at the end of a ship fight that was not its first game, and that it sat through with Shields and Engines off.
 * `earlier` is a copy from just before it.
 */
export async function thrownFight() {
  const game = await loadGame({ scenario: 'voyage', options: {} });
  const [run, veteran] = [startRun(game, 'a'), findBot('veteran', game)];
  const inner = () => game.simulation.inner?.(run.state);
  const isOver = () => isOutcome(inner().simulation.status(inner().state));
  let earlier = null;
  while (!earlier || inner().game !== 'ship') {
    earlier = inner() && isOver() ? copyRun(run) : null;
    consult(run, veteran);
    step(run);
  }
  for (const system of ['shields', 'engines']) send(run, { kind: 'power', system, level: 0 });
  while (!isOver()) {
    consult(run, passive);
    if (!isOver()) step(run);
  }
  return { earlier, run };
}

import { loadGame } from '../src/games/scenarios';
import { itemAt } from '../src/kernel/lists';
import { send, startRun } from '../src/kernel/run';
import { beaconId } from '../src/sims/voyage/chart';
import { voyageSchema } from '../src/sims/voyage/schema';

/** A voyage that has just jumped to a beacon of some kind, with whatever `arrange` put aboard first. */
export async function arrivalAt(kind, arrange) {
  const run = startRun(await loadGame({ scenario: 'voyage', options: {} }), 'a');
  const state = voyageSchema.parse(run.state);
  const { beacons } = state.chart;
  const next = itemAt(itemAt(beacons, 0).links, 0);
  Object.assign(itemAt(beacons, next), { kind, quest: null });
  arrange(state);
  run.state = state;
  const refusal = send(run, { kind: 'travel', beacon: beaconId(1, next) });
  if (refusal !== null) throw new Error(refusal);
  return run;
}

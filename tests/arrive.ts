import { loadGame } from '../src/games/scenarios';
import { itemAt } from '../src/kernel/lists';
import { send, startRun } from '../src/kernel/run';
import { beaconId } from '../src/sims/voyage/map/chart';
import { voyageSchema } from '../src/sims/voyage/events/schema';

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

/** A weapon has been won, with every slot and the cargo hold full. */
export async function rewardWithNoRoom() {
  const run = await arrivalAt('plain', ({ ship }) => {
    ship.weapons = Array(4).fill('burst_laser');
    ship.cargo = Array.from({ length: 4 }, () => ({ mount: 'weapon', id: 'twin_laser' }));
  });
  const spoils = [{ scrap: 20 }, { weapon: 'dart_missile' }];
  run.state = {
    ...voyageSchema.parse(run.state),
    scene: { kind: 'reward', title: 'Raider', text: 'It breaks apart.', lines: [], next: null, spoils },
  };
  return run;
}

/** One of three is on offer, to a ship whose augment slots are full. */
export async function rewardToPickFrom() {
  const run = await arrivalAt('plain', ({ ship }) => {
    ship.augments = ['held_breath', 'riposte', 'tradesmans_entrance', 'return_to_sender', 'naked_ambition'];
  });
  const oneOf = [
    { kind: 'augment', id: 'bellows' },
    { kind: 'weapon', id: 'dart_missile' },
    { kind: 'crew', id: 'human', name: 'Pim' },
  ];
  const scene = {
    kind: 'reward',
    title: 'Vault',
    text: 'It opens.',
    lines: [],
    next: null,
    spoils: [{ scrap: 20, oneOf }],
  };
  run.state = voyageSchema.parse({ ...voyageSchema.parse(run.state), scene });
  return run;
}

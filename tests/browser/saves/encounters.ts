import { consult, findBot } from '../../../src/games/bots';
import { loadGame } from '../../../src/games/scenarios';
import { send, startRun, step } from '../../../src/kernel/run';

const game = await loadGame({ scenario: 'voyage', options: { difficulty: 'easy' } });

function facing(scene) {
  const run = startRun(game, 'a');
  run.state.scene = scene;
  return run;
}

function meeting(scene, commandFor) {
  const run = facing(scene);
  const refusal = send(run, commandFor(run.state.crew.map(({ sheet }) => sheet.id)));
  if (refusal !== null) throw new Error(refusal);
  return run;
}

function firstShipFight() {
  const [run, veteran] = [startRun(game, 'a'), findBot('veteran', game)];
  while (game.simulation.inner(run.state)?.game !== 'ship') {
    consult(run, veteran);
    step(run);
  }
  return run;
}

const STATION = { kind: 'station', home: 'comets', away: 'rivets' };
const muster = (mission) => ({ kind: 'muster', mission, name: 'Wreck', depth: 1, rooms: 6 });

/** A voyage that has yet to say how it meets an encounter. */
export const OFFERS = { station: facing(STATION), muster: facing(muster('derelict')) };

const away = (mission) => meeting(muster(mission), (crew) => ({ kind: 'send_team', crew }));

/** Waiting for the game plan. */
export const coachingCall = () =>
  meeting(STATION, () => ({
    kind: 'attend',
    team: 'away',
    stake: 5,
    guest: null,
    watch: 'whole',
  }));

function matchUnderWay() {
  const run = coachingCall();
  send(run, { kind: 'answer_call', answer: 'carry_on' });
  return run;
}

/** A voyage just inside each kind of encounter. */
export const ENCOUNTERS = {
  ship: firstShipFight(),
  tactics: away('boarding'),
  derelict: away('derelict'),
  hockey: matchUnderWay(),
};

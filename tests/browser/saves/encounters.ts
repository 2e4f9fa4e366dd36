import { consult, findBot } from '../../../src/games/bots';
import { loadGame } from '../../../src/games/scenarios';
import { send, startRun, step } from '../../../src/kernel/run';

const game = await loadGame({ scenario: 'voyage', options: { difficulty: 'easy' } });

function meeting(scene, commandFor) {
  const run = startRun(game, 'a');
  run.state.scene = scene;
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

const away = (mission) =>
  meeting({ kind: 'muster', mission, name: 'Wreck', depth: 1, rooms: 6 }, (crew) => ({ kind: 'send_team', crew }));

/** Waiting for the game plan. */
export const coachingCall = () =>
  meeting({ kind: 'station', home: 'comets', away: 'rivets' }, () => ({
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

import { flagshipsWith } from '../../../src/content/flagship-content';
import { resolveFlagship } from '../../../src/content/resolve/flagship';
import { SHIP_CONTENT } from '../../../src/content/ship-content';
import { loadGame } from '../../../src/games/scenarios';
import { startRun } from '../../../src/kernel/run';
import { CROWDED_FIGHT } from './crowded';

const skirmish = await loadGame({ scenario: 'skirmish', options: { ship: 'wayfarer', enemy: 'rust_terrier' } });
const prologue = await loadGame({ scenario: 'tutorial', options: { phase: 'first_flight' } });

const THIN_ICE = { name: 'Thin Ice', description: 'Their hull is all but gone.', modifiers: [], reactions: [] };

const against = (game, enemy) => startRun({ ...game, setup: { ...game.setup, enemy } }, 'a');

function withEightCrew({ flight, ...setup }) {
  const { crew } = flight.player;
  const recruits = ['Oolu', 'Tamsin', 'Kesh']
    .slice(0, 8 - crew.length)
    .map((name) => ({ ...crew[0], id: name.toLowerCase(), name, room: 'port_hold' }));
  return { ...setup, flight: { ...flight, player: { ...flight.player, crew: [...crew, ...recruits] } } };
}

export const FIGHTS = {
  // One good volley wins it, and nothing is aimed.
  'short-skirmish': against(skirmish, { ...skirmish.setup.enemy, hull: 2, inForce: [THIN_ICE] }),
  'largest-deck': against(CROWDED_FIGHT.game, resolveFlagship(flagshipsWith([])[0], SHIP_CONTENT).phases[0].spec),
  'crowded-flight': startRun({ ...prologue, setup: withEightCrew(prologue.setup) }, 'a'),
};

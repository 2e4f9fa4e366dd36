// How crew fight hand to hand, and how the veteran takes a ship.
import { describe, expect, test } from 'vitest';
import { shipVeteran } from '../../../src/sims/ship/ai/veteran';
import { eventsOf, order, playFor } from '../playing';
import { after, gun, range } from './range';

const HANDS = ['ada human pilot', 'bo cog weapons', 'cy skarrow engines', 'di skarrow shields'];
const without = ['cloak'];

function capture(player = {}, enemy = {}, seconds = 90) {
  const run = range({
    player: { crew: HANDS, without, ...player },
    enemy: { crew: ['a human pilot', 'b human weapons'], without: ['medbay'], ...enemy },
  });
  return playFor(run, seconds * 60, shipVeteran);
}

test('crew in one room pair off', () => {
  const run = range({
    player: { crew: ['ada human teleporter', 'bo human teleporter'], power: { teleporter: 1 } },
    enemy: { crew: ['a human hold_b', 'b human hold_b'] },
  });
  after(run, 10);
  const { player, enemy } = after(order(run, { kind: 'teleport', room: 'hold_b' }), 4);
  expect([...player.crew, ...enemy.crew].map(({ health }) => health)).toEqual([80, 80, 80, 80]);
});

describe('the veteran', () => {
  test('sends its best fighters, and holds the fire that would destroy the prize', () => {
    const run = capture({ weapons: [gun({ damage: 2, charge: 8 })] }, { hull: 8 });
    expect(eventsOf(run, 'boarded')[0].crew).toEqual(['cy', 'di']);
    expect(run.state).toMatchObject({ ending: 'crew_lost', fallen: [{ side: 'enemy' }, { side: 'enemy' }] });
  });

  test('recalls a party that is hurt, heals it, and sends it again', () => {
    const run = capture({}, { crew: ['a cairn weapons', 'b cairn weapons'] });
    expect(eventsOf(run, 'boarded').length).toBeGreaterThan(1);
    expect(run.state.fallen.filter(({ side }) => side === 'player')).toEqual([]);
  });

  test('stays at home against hopeless odds, unless it can clone the dead', () => {
    const crew = ['ada human pilot', 'bo cog weapons', 'cy cog engines', 'di cog shields'];
    const enemy = { crew: ['a skarrow pilot', 'b skarrow weapons', 'c skarrow shields'] };
    const sorties = (instead) => eventsOf(capture({ crew, instead, bars: { teleporter: 1 } }, enemy, 20), 'boarded');
    expect([sorties({}).length, sorties({ medbay: 'clone_bay' }).length]).toEqual([0, 1]);
  });
});

import { describe, expect, test } from 'vitest';
import { SHIP_CONTENT } from '../../../src/content/ship-content';
import { copyRun, deriveStream, hashRun, refusalOf, summaryOf } from '../../../src/kernel/run';
import { shipVeteran } from '../../../src/sims/ship/ai/veteran';
import { imagine } from '../../../src/sims/ship/forecast/imagine';
import { sightingOf } from '../../../src/sims/ship/forecast/sighting';
import { abilityWords } from '../../../src/sims/ship/modifiers/words';
import { fightSchema } from '../../../src/sims/ship/schema';
import { deckOf, findRoom } from '../../../src/sims/ship/state/deck';
import { begin, eventsOf, order, playFor } from '../playing';
import { after, enemyAims, gun, move, power, range, roomOf, roomState, systemOf } from './range';

const ABILITY = Object.fromEntries(SHIP_CONTENT.species.map(({ id, ability }) => [id, ability]));
const trigger = (crew) => ({ kind: 'use_ability', crew });
const playerOf = (run) => summaryOf(run).player;
const crewed = (crew, player = {}, rest = {}) => range({ player: { crew, ...player }, ...rest });
const memberOf = (run, id) => run.state.crew.find((member) => member.id === id);
const UNDER_FIRE = { enemy: { weapons: [gun({ firePercent: 100 })], power: { weapons: 2 } } };

/** The enemy's idler stands in Shields, at the door to Weapons. */
function boarded(run) {
  const [tile] = findRoom(deckOf(run.game.setup.player), 'shields').tiles;
  Object.assign(memberOf(run, 'enemy_idler'), { aboard: 'player', tile });
  return run;
}

describe('a wisp', () => {
  /** The reactor is wholly spent, and two of Shields' four bars are the wisp's. */
  const kindled = () =>
    order(crewed(['glim wisp shields', 'ann human pilot'], { reactor: 3, power: { shields: 2 } }), trigger('glim'));

  test('powers its room for a while, and then must wait', () => {
    const run = kindled();
    expect(playerOf(run)).toMatchObject({ power: { shields: 4 }, sparePower: 0, reactor: 3 });
    expect(refusalOf(run, power('shields', 1))).toBe('Shields has 2 bars of free power.');
    expect(after(run, ABILITY.wisp.seconds - 0.1).player.shields).toBe(2);
    expect(after(run, 0.1).player).toMatchObject({ power: { shields: 2 }, shields: 1 });
    expect(refusalOf(run, trigger('glim'))).toMatch(/^Kindle needs \d+ s more\.$/);
  });

  test('keeps its bars lit through a preset, which spends the whole reactor besides', () => {
    const { power: split, sparePower } = playerOf(order(kindled(), { kind: 'preset', preset: 'run' }));
    expect([split.shields, sparePower]).toEqual([2, 0]);
  });

  test.each([
    ['leaves', (run) => order(run, move('glim', 'weapons'))],
    [
      'dies',
      (run) => {
        memberOf(run, 'glim').health = 0.01;
        roomState(run, 'player', 'shields').fire = 1;
      },
    ],
    ['is turned', (run) => (memberOf(run, 'glim').isControlled = true)],
  ])('takes its bars with it if it %s, even once the reactor is spent elsewhere', (_, mishap) => {
    const run = order(kindled(), power('shields', 2), power('engines', 2));
    mishap(run);
    expect(after(run, 0.1).player).toMatchObject({ power: { shields: 0, engines: 2 }, shields: 0, sparePower: 0 });
    expect(systemOf(playerOf(run), 'shields').freePower).toBe(0);
  });

  test('is not called away by the standing order', () => {
    const run = order(kindled(), { kind: 'standing_order', on: true });
    roomState(run, 'player', 'weapons').fire = 1;
    expect(after(run, 3).player.crew[0].room).toBe('shields');
  });

  test('plays on alike from a save made in the middle', () => {
    const run = playFor(kindled(), 100);
    const resumed = { ...copyRun(run), state: fightSchema.parse(JSON.parse(JSON.stringify(run.state))) };
    expect(after(resumed, 1).player.power.shields).toBe(4);
    expect(hashRun(playFor(resumed, 1440))).toBe(hashRun(playFor(run, 1500)));
  });
});

describe('a cairn', () => {
  test('lets a hit on its room cost only hull', () => {
    const run = order(enemyAims(crewed(['tor cairn engines'], {}, UNDER_FIRE), 'engines'), trigger('tor'));
    const { player } = after(run, 4);
    expect([player.hull, player.crew[0].health]).toEqual([29, 150]);
    expect([systemOf(player, 'engines').broken, roomOf(player, 'engines').fire]).toEqual([0, 0]);
  });

  test('shuts a fire in, with every door open, and it draws no air from next door', () => {
    const blaze = (commands) => {
      const run = order(crewed(['tor cairn weapons']), { kind: 'all_doors', open: true }, ...commands);
      // Far fiercer than a real one, so that it is all but sure to spread.
      for (let tick = 0; tick < 5; tick++) {
        roomState(run, 'player', 'weapons').fire = 150;
        after(run, 0.1);
      }
      return [eventsOf(run, 'fire_started').length > 0, roomOf(playerOf(run), 'shields').air];
    };
    expect(blaze([])).toEqual([true, expect.toSatisfy((air) => air < 100)]);
    expect(blaze([trigger('tor')])).toEqual([false, 100]);
  });

  test('holds a boarder at an open door', () => {
    const run = boarded(crewed(['tor cairn weapons']));
    const boarder = memberOf(run, 'enemy_idler');
    boarder.route = [boarder.tile - 1];
    order(run, { kind: 'all_doors', open: true }, trigger('tor'));
    expect(after(run, ABILITY.cairn.seconds - 1).enemy.crew[0].room).toBe('shields');
    expect(after(run, 2).enemy.crew[0].room).toBe('weapons');
  });
});

test('a cog overclocks the system that it mans', () => {
  const run = crewed(['abacus cog weapons'], { weapons: [gun()], power: { weapons: 2 } });
  const before = playerOf(run).chargeFlow;
  expect(playerOf(order(run, trigger('abacus'))).chargeFlow - before).toBeCloseTo(
    (2 * ABILITY.cog.modifiers[0].add) / 100,
  );
});

test('a skarrow lunges through a shut door', () => {
  const run = boarded(crewed(['snick skarrow weapons']));
  const { player, enemy } = summaryOf(order(run, trigger('snick')));
  expect([player.crew[0].room, enemy.crew[0].health]).toEqual(['shields', 100 - ABILITY.skarrow.do.lunge]);
});

test('a human rallies those beside the room, and a second rally only renews the first', () => {
  const run = crewed(['ann human shields', 'bo human shields', 'gunner human weapons', 'far human doors']);
  memberOf(run, 'gunner').health = 50;
  expect(playerOf(run).crew[0].ability.targets).toEqual(['bo', 'gunner']);
  const player = playerOf(order(run, trigger('ann'), trigger('bo')));
  expect(player.crew.map(({ boosts }) => boosts.length)).toEqual([1, 1, 1, 0]);
  expect(player.crew[2].health).toBe(50 + 2 * ABILITY.human.do.heal);
  expect(systemOf(player, 'weapons').manning).toBe(10 + ABILITY.human.modifiers[0].add);
});

test.each([
  ['wisp hold_b', 'Nothing in Hold B takes power.'],
  ['cog sensors', 'Nothing in Sensors can run faster.'],
  ['skarrow weapons', 'No enemy is within reach.'],
  ['human weapons', 'No shipmate is in this room, or in one beside it.'],
])('a lone %s is told why not', (who, reason) => {
  const run = crewed([`solo ${who}`]);
  expect([refusalOf(run, trigger('solo')), playerOf(run).crew[0].ability.refusal]).toEqual([reason, reason]);
});

test('the words are made from the data', () => {
  expect(abilityWords(ABILITY.wisp, { seconds: 7, cooldown: 9 })).toBe(
    'For 7 s, or until they leave the room: Gives the system in their room 2 bars of free power. Cooldown 9 s.',
  );
});

test('nobody in the classic duel has one', async () => {
  const run = await begin('classic');
  expect(refusalOf(run, trigger(playerOf(run).crew[0].id))).toMatch(/has no ability\.$/);
});

test('an enemy captain is slow to use one, and the forecast carries on what it sees', () => {
  const enemy = { crew: ['glim wisp shields'], power: { shields: 2 } };
  const run = range({ captain: 'brawler', enemy });
  after(run, 16);
  expect(eventsOf(run, 'crew_ability_used').map(({ t }) => Math.round(t / 60))).toEqual([15]);
  const { fight } = imagine(sightingOf(run.state, run.game.setup), deriveStream(run, 'forecast'));
  expect(fight.crew.at(-1).boosts[0].endsAt).toBe(memberOf(run, 'enemy_glim').boosts[0].endsAt);
  expect(systemOf(fight.enemy, 'shields').freePower).toBe(2);
});

describe('the veteran', () => {
  const commanded = (run, seconds) => playerOf(playFor(run, seconds * 60, shipVeteran));
  const armed = { weapons: [gun({ charge: 600 })], power: { weapons: 2 } };

  test('puts a cog on the guns, and overclocks them', () => {
    const run = crewed(['ann human weapons', 'abacus cog shields'], armed);
    const { crew } = commanded(run, 3);
    expect(crew.map(({ station }) => station)).toEqual(['shields', 'weapons']);
    expect(crew[1].boosts.map(({ species }) => species)).toContain('cog');
  });

  test('walks a human over to rally the gunner, and back', () => {
    const run = crewed(['ann human pilot', 'bo cairn weapons', 'cy human engines'], armed);
    expect(commanded(run, 8).crew[2]).toMatchObject({ room: 'engines', posted: false });
    expect(eventsOf(run, 'crew_ability_used')).toMatchObject([{ crew: 'cy', targets: ['bo'] }]);
  });

  test('takes the badly hurt out of a fire when there is no Medbay to go to', () => {
    const run = crewed(['ann human pilot', 'bo cog engines'], { without: ['medbay'] });
    memberOf(run, 'bo').health = 20;
    roomState(run, 'player', 'engines').fire = 2;
    expect(commanded(run, 2).crew[1].destination).toBe('hold_a');
  });
});

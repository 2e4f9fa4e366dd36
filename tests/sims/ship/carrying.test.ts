import { describe, expect, test } from 'vitest';
import { checkShip } from '../../../src/content/checks/ship';
import { SHIP_CONTENT } from '../../../src/content/ship-content';
import { summaryOf } from '../../../src/kernel/run';
import { weaponSchema } from '../../../src/sims/crew/schema';
import { newSheet } from '../../../src/sims/crew/sheet';
import { crewAfter } from '../../../src/sims/ship/state/aftermath';
import { planWith, postsFor } from '../../../src/sims/ship/state/refit';
import { shipVeteran } from '../../../src/sims/ship/ai/veteran';
import { eventsOf, order, playFor } from '../playing';
import { after, enemyAims, gun, move, range, systemOf, target } from './range';

const sheetWith = (changes) => ({ ...newSheet('someone', 'Someone', SHIP_CONTENT.species[0].stats), ...changes });

function boarding(player = {}, enemy = {}) {
  const crew = ['home human pilot', 'away human teleporter'];
  const run = range({ player: { crew, ...player, power: { teleporter: 1, weapons: 2, engines: 8 } }, enemy });
  after(run, 10);
  return order(run, { kind: 'teleport', room: 'hold_b' });
}

describe('a carried ship', () => {
  test('starts with its hull as it was left, and its crew as skilled and as hurt', () => {
    const pasts = [{ sheet: sheetWith({ health: 60 }), skills: { weapons: 500 } }];
    const { player } = summaryOf(
      range({ player: { carried: { startingHull: 12 }, crew: ['ada human weapons'], pasts } }),
    );
    expect(player).toMatchObject({ hull: 12, maxHull: 30, crew: [{ id: 'ada', health: 60 }] });
    expect(systemOf(player, 'weapons').manning).toBe(30);
  });

  test('gear counts in a melee, and the setup is left as it was', () => {
    const sheet = sheetWith({ weapon: weaponSchema.parse({ attack: 30 }) });
    const run = boarding({ pasts: [{}, { sheet }] });
    expect(after(run, 6).ending).toBe('crew_lost');
    expect(after(boarding(), 6).ending).toBeNull();
    expect(sheet.health).toBe(100);
    expect(crewAfter(run.state).map(({ isAlive }) => isAlive)).toEqual([true, true]);
  });
});

describe('the crew after a fight', () => {
  test('were near death if they ever fell below a fifth, however well they are now', () => {
    const run = range({
      player: { carried: { startingHull: 30 }, crew: ['ada human weapons', 'bo human pilot'], power: { medbay: 3 } },
      enemy: { weapons: [gun({ class: 'bomb', damage: 0, crewDamage: 85 })], missiles: 1, power: { weapons: 4 } },
    });
    after(enemyAims(run, 'weapons'), 3);
    expect(after(order(run, move('ada', 'medbay')), 12).player.crew[0].health).toBe(100);
    const [ada, bo] = crewAfter(run.state);
    expect([ada.wasNearDeath, bo.wasNearDeath]).toEqual([true, false]);
    expect(bo.skills.pilot).toBeGreaterThan(15);
  });

  test('do not include boarders on a ship that blew up, or that was left behind', () => {
    const blown = order(boarding({ weapons: [gun()] }, { hull: 1 }), target('shields'));
    after(blown, 3);
    for (const run of [blown, order(boarding(), { kind: 'jump' })])
      expect(crewAfter(run.state)).toMatchObject([
        { id: 'home', isAlive: true },
        { id: 'away', isAlive: false },
      ]);
  });
});

describe('a refit', () => {
  test.each(SHIP_CONTENT.ships)('gives $name a sound plan for each system that fits, and posts for eight', (ship) => {
    let design = ship;
    const missing = (['drones', 'teleporter', 'cloak', 'hacking'] as const).filter((id) => !systemOf(ship, id));
    for (const id of missing) {
      design = { ...design, ...planWith(design, id), systems: [...design.systems, { id, bars: 1, power: 0 }] };
      const posts = postsFor(design, 8);
      const crew = posts.map((room, index) => ({ name: `Hand ${index}`, species: 'human', room }));
      expect([posts.length, ...posts.slice(0, 2)]).toEqual([
        8,
        'pilot',
        systemOf(ship, 'weapons') ? 'weapons' : 'teleporter',
      ]);
      expect(() => checkShip({ ...design, crew })).not.toThrow();
    }
  });

  test('finds no room on a ship with no hold', () => {
    expect(planWith({ plan: ['P+W'], holds: {} }, 'cloak')).toBeNull();
  });
});

describe('the veteran', () => {
  function outgunned(carried) {
    const run = range({
      player: { carried, crew: ['ada human pilot', 'bo human engines'] },
      enemy: { weapons: [gun({ class: 'beam', pierce: 4, charge: 20 })], power: { weapons: 4 } },
    });
    return summaryOf(playFor(enemyAims(run, 'hold_a'), 60 * 60, shipVeteran));
  }

  test('leaves a hopeless fight early only if the ship has more fights to come', () => {
    expect(outgunned({ startingHull: 30 })).toMatchObject({ ending: 'jumped', player: { hull: 26 } });
    expect(outgunned({}).ending).toBeNull();
  });

  test('arms a spare weapon when the missiles run out', () => {
    const weapons = [gun({ class: 'missile' }), gun()];
    const run = playFor(range({ player: { weapons, bars: { weapons: 2 }, missiles: 1 } }), 15 * 60, shipVeteran);
    expect(eventsOf(run, 'shot_fired').slice(0, 2)).toMatchObject([{ class: 'missile' }, { class: 'laser' }]);
    expect(eventsOf(run, 'refused')).toEqual([]);
  });
});

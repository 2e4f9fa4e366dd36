// What the fight's screen says, in the situations where it is easily wrong.
import { describe, expect, test } from 'vitest';
import { refusalOf, summaryOf } from '../../src/kernel/run';
import { deckOf } from '../../src/sims/ship/state/deck';
import { plannedHits } from '../../src/sims/ship/view/preview';
import { loadFullCombat } from '../../src/ui/screens/ship/full-combat/load';
import { promptFor, warningFor } from '../../src/ui/screens/ship/hud/advice/advice-words';
import { escapeOf, jumpWaitOf, threatOf } from '../../src/ui/screens/ship/hud/countdown-words';
import { isButtonIdle, readoutOf } from '../../src/ui/screens/ship/hud/power/own-systems';
import { volleyCount } from '../../src/ui/screens/ship/hud/weapons/volley-words';
import { statusOf } from '../../src/ui/screens/ship/hud/weapons/weapon-words';
import { ALL_DISPLAYS } from '../../src/ui/screens/ship/systems/all';
import { oddsWords } from '../../src/ui/screens/ship/world/shots/odds-words';
import { begin, eventsOf, order, playFor } from '../sims/playing';
import { generatedFight, giveOrders } from '../sims/ship/fights';
import { after, enemyAims, gun, hold, power, range, roomState, systemOf, target } from '../sims/ship/range';

await loadFullCombat();

const said = (words, run) => words(summaryOf(run), run.game.setup);

test('the next shot is the time and the room of one gun', () => {
  const enemy = { power: { weapons: 2 }, weapons: [gun({ charge: 12 }), gun({ charge: 4 })] };
  const run = enemyAims(enemyAims(range({ enemy }), 'shields', 0), 'weapons', 1);
  expect(said(threatOf, run)).toBe('Fires in 4 s at Weapons');
  expect(eventsOf(playFor(run, 300), 'shot_fired')).toMatchObject([{ t: 240, room: 'weapons' }]);
});

describe('two lasers and a missile, held against one layer', () => {
  function armed() {
    const weapons = [gun({ shots: 3 }), gun({ shots: 2, charge: 8 }), gun({ class: 'missile', charge: 8 })];
    const run = range({ player: { power: { weapons: 6 }, weapons }, enemy: { power: { shields: 2 } } });
    return order(run, hold(0), hold(1), hold(2), target('weapons', 0), target('weapons', 1));
  }
  function tagOn(room, run) {
    const { player, enemy } = summaryOf(run);
    const hits = plannedHits(player.weapons, enemy, deckOf(run.game.setup.enemy));
    return oddsWords(hits.filter(({ weapon }) => weapon.target === room));
  }

  test('the tags add up to the button', () => {
    const run = armed();
    expect([tagOn('weapons', run), said(volleyCount, run)]).toEqual(['100% each · 4 of 5 get through', '4/5']);
    order(run, target('pilot', 2));
    expect(tagOn('weapons', run)).toBe('100% each · 4 of 5 get through');
    expect([tagOn('pilot', run), said(volleyCount, run)]).toEqual(['100% · gets through', '5/6']);
  });

  test('while only some are full, the button counts those', () => {
    expect(said(volleyCount, playFor(armed(), 85))).toBe('4/5');
    expect(said(volleyCount, playFor(armed(), 125))).toBe('now 2/3');
  });

  test('a full weapon can be fired in the moment that it loses its power', () => {
    const run = order(playFor(armed(), 600), power('weapons', 0));
    expect([summaryOf(run).player.canFireVolley, refusalOf(run, { kind: 'volley' })]).toEqual([true, null]);
  });

  test('a full weapon that is aimed and not held is about to fire', () => {
    const run = order(playFor(armed(), 600), { kind: 'hold', slot: 0, hold: false });
    expect(summaryOf(run).player.weapons.map((weapon) => statusOf(weapon, 0))).toEqual([
      'WILL FIRE',
      'HOLDING',
      'READY',
    ]);
  });
});

test('Jump says what it lacks', () => {
  const run = playFor(range({ player: { power: { engines: 8 }, crew: ['ada human pilot'] } }), 600);
  expect(said(jumpWaitOf, run)).toBeNull();
  expect(said(jumpWaitOf, order(run, power('engines', 0)))).toBe('Engines off');
  systemOf(run.state.player, 'engines').broken = 8;
  expect(said(jumpWaitOf, run)).toBe('Engines broken');
  systemOf(run.state.player, 'pilot').hacked = true;
  expect(said(jumpWaitOf, run)).toBe('Pilot hacked');
  expect(said(jumpWaitOf, range())).toBe('no pilot');
});

test('the enemy’s jump stops counting, and says why, as far as Sensors show', async () => {
  const run = await begin('skirmish', { enemy: 'fair_weather' }, '2');
  const [sensors, engines] = [systemOf(run.state.player, 'sensors'), systemOf(run.state.enemy, 'engines')];
  run.state.enemy.hull = Math.floor(run.game.setup.enemy.hull / 2);
  sensors.bars = 3;
  expect(said(escapeOf, playFor(run, 120))).toMatch(/^Fair Weather jumps in \d+ s$/);
  Object.assign(engines, { broken: engines.bars, power: 0 });
  expect(said(escapeOf, run)).toBe('Fair Weather cannot jump: Engines broken');
  sensors.broken = 3;
  expect(said(escapeOf, run)).toBe('Fair Weather may jump in 19 s');
});

test('a recharge and the Medbay count manning', () => {
  const player = { power: { cloak: 1, medbay: 1 }, crew: ['ada cog cloak', 'bo cog medbay'] };
  const run = order(range({ player }), { kind: 'cloak' });
  expect(readoutOf('cloak', after(run, 5))).toBe('in 19 s');
  expect(refusalOf(run, { kind: 'cloak' })).toBe('Cloak needs 19 s more to recharge.');
  expect(readoutOf('medbay', summaryOf(run))).toBe('+6.6 /s');
});

test('warnings come worst first', () => {
  const run = range({ player: { crew: ['ada human pilot', 'bo human hold_b'] } });
  const [, bo, boarder] = run.state.crew;
  const worsening = [
    [/^Send crew to mend Engines/, () => (systemOf(run.state.player, 'engines').broken = 1)],
    [/^Breach in Shields/, () => (roomState(run, 'player', 'shields').breaches = 1)],
    [/^Fire in Weapons/, () => (roomState(run, 'player', 'weapons').fire = 1)],
    [
      /^Boarders in/,
      () => Object.assign(boarder, { aboard: 'player', tile: deckOf(run.game.setup.player).rooms[0].tiles[0] }),
    ],
    [/^bo is near death/, () => (bo.health = 25)],
    [
      /^Air is low. Power Oxygen/,
      () => order(run, power('oxygen', 0)).state.player.rooms.forEach((room) => (room.air = 30)),
    ],
    [/^ada has no air in Pilot. Power Oxygen/, () => (roomState(run, 'player', 'pilot').air = 4)],
  ];
  for (const [warning, worsen] of worsening) {
    worsen();
    expect(said(warningFor, run)).toMatch(warning);
  }
});

test('near death is judged on health as it is, not as it is rounded', () => {
  const run = range({ player: { crew: ['ada wisp pilot'] } });
  run.state.crew[0].health = 17.4;
  expect(summaryOf(run).player.crew[0]).toMatchObject({ health: 18, maxHealth: 70, nearDeath: true });
});

test('there is no prompt to send crew who have been sent, or have fallen', () => {
  const summary = summaryOf(range());
  const ids = [summary.player.crew[0].id];
  expect(promptFor({ kind: 'crew', ids }, summary)).toMatch('Click a room to send idler there.');
  expect(promptFor({ kind: 'crew', ids, hasOrders: true }, summary)).toBeNull();
  expect(promptFor({ kind: 'crew', ids: ['fallen'] }, summary)).toBeNull();
});

test('a system’s button is lit just when its order would be taken', async () => {
  const seen = new Set();
  for (let number = 2; number < 17; number++) {
    const run = await generatedFight(number);
    while (run.t < 1800 && giveOrders(run, number)) {
      const summary = summaryOf(run);
      for (const { id, controls } of ALL_DISPLAYS)
        for (const { order: given, ...button } of controls?.buttons ?? []) {
          const onShip = (side) =>
            deckOf(run.game.setup[side]).rooms.map((room) => given.commandFor(room, side, summary));
          const commands =
            'kind' in given ? [given] : (given.side ? [given.side] : ['player', 'enemy']).flatMap(onShip);
          const isTaken = commands.some((command) => command.kind && refusalOf(run, command) === null);
          expect([button.name, run.seed, !isButtonIdle(id, button, summary)]).toEqual([button.name, run.seed, isTaken]);
          seen.add(`${button.name} ${isTaken}`);
        }
      playFor(run, 30);
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining(['Board true', 'Board false', 'Cloak true', 'Hack true']));
});

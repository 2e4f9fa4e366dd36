import { describe, expect, test } from 'vitest';
import { openFile } from '../../../../src/files/open';
import { saveText } from '../../../../src/files/save';
import { random } from '../../../../src/games/bots';
import { Random } from '../../../../src/kernel/random';
import { hashRun, send, statusOf, summaryOf } from '../../../../src/kernel/run';
import { statOf } from '../../../../src/sims/crew/sheet';
import { MATCH_STEPS } from '../../../../src/sims/hockey/ending';
import { begin, eventsOf, order, playFor } from '../../playing';
import { arriveAt, fightRigged, finishEncounter, interludeOf, sceneOf, setOut, sinkEnemy, undergo } from '../aboard';

const TEAM = { kind: 'send_team', crew: ['sadar', 'agamemnon', 'ranil', 'elena'] };
const attend = (terms) => ({ kind: 'attend', team: null, stake: 0, guest: null, watch: 'skip', ...terms });
const killCrew = (side) => (fight) => void (fight.crew = fight.crew.filter((member) => member.side !== side));
const memberOf = (run, id) => interludeOf(run).crew.find(({ sheet }) => sheet.id === id);

describe('a ship fight', () => {
  test('pays about 15 + 8 for each sector, once', async () => {
    const run = fightRigged(arriveAt(await setOut(), 'hostile'), sinkEnemy);
    const [shown] = sceneOf(run).spoils;
    order(run, { kind: 'collect_reward' });
    const paid = summaryOf(run).scrap - 30;
    expect([Math.abs(paid - 23) <= 4, shown.text]).toEqual([true, `+${paid} scrap`]);
    expect(send(run, { kind: 'collect_reward' })).toBe('There is no reward waiting.');
    expect(eventsOf(run, 'encounter_started', 'encounter_ended')).toMatchObject([
      { encounter: 'ship' },
      { encounter: 'ship' },
    ]);
  });

  test('pays half as much again for a ship taken whole, and there it ends', async () => {
    const [sunk, taken] = await Promise.all(
      [sinkEnemy, killCrew('enemy')].map(async (rig) =>
        order(fightRigged(arriveAt(await setOut({ scrap: 0 }), 'hostile'), rig), { kind: 'collect_reward' }),
      ),
    );
    expect(summaryOf(taken).scrap / summaryOf(sunk).scrap).toBeCloseTo(1.5, 1);
    expect(sceneOf(taken)).toMatchObject({ kind: 'map' });
  });

  test('carries hull, missiles, skills and injuries on, and a station mends the injury', async () => {
    const run = fightRigged(arriveAt(await setOut(), 'hostile'), (fight) => {
      Object.assign(fight.player, { hull: 17, missiles: 3 });
      Object.assign(fight.crew[0], { lowestHealth: 5, skills: { pilot: 100 } });
      sinkEnemy(fight);
    });
    expect(summaryOf(run)).toMatchObject({ hull: 17, missiles: 3 });
    const { sheet, skills } = memberOf(run, 'sadar');
    expect(sheet.health).toBe(statOf(sheet, 'health'));
    expect(skills).toMatchObject([{ system: 'pilot', level: 1 }]);
    arriveAt(order(run, { kind: 'collect_reward' }), 'station');
    expect(statOf(memberOf(run, 'sadar').sheet, 'speed')).toBe(statOf(sheet, 'speed') + 1);
  });

  test('starts with the ties, the standing order and the held fire of the last', async () => {
    const run = arriveAt(await setOut(), 'hostile');
    fightRigged(run, (fight) => {
      order(run, { kind: 'standing_order', on: true }, { kind: 'tie_preset', preset: 'brace', moment: 'shields_down' });
      for (const slot of fight.player.weapons.keys()) order(run, { kind: 'hold', slot, hold: true });
      sinkEnemy(fight);
    });
    order(arriveAt(order(run, { kind: 'collect_reward' }), 'hostile'), { kind: 'continue' });
    const { standingOrder, presets, weapons } = summaryOf(run).encounter.player;
    expect(weapons.map(({ hold }) => hold)).toEqual(run.state.ship.weapons.map(() => true));
    expect([standingOrder, presets.map(({ moment }) => moment)]).toEqual([true, [null, 'shields_down', null]]);
  });

  test('keeps a saved split for the next, and adds a bar bought since', async () => {
    const run = await setOut();
    run.state.ship.reactor = 8;
    arriveAt(run, 'hostile');
    const splits = () => summaryOf(run).encounter.player.presets.map(({ power }) => power);
    let before;
    fightRigged(run, (fight) => {
      const level = (system, to) => ({ kind: 'power', system, level: to });
      order(run, level('weapons', 0), level('shields', 4), level('engines', 3), {
        kind: 'save_preset',
        preset: 'attack',
      });
      before = splits();
      sinkEnemy(fight);
    });
    order(run, { kind: 'collect_reward' }, { kind: 'upgrade', system: 'reactor' });
    order(arriveAt(run, 'hostile'), { kind: 'continue' });
    expect(before[0]).toMatchObject({ weapons: 0, shields: 4, engines: 3, oxygen: 1 });
    expect(splits()[0]).toEqual({ weapons: 1, shields: 4, engines: 3, oxygen: 1 });
  });

  test('gives the dead a line in the log, and the helm to someone else', async () => {
    const run = fightRigged(arriveAt(await setOut(), 'hostile'), (fight) => {
      fight.fallen.push({ ...fight.crew.shift(), health: 0 });
      sinkEnemy(fight);
    });
    const { journal, crew } = interludeOf(run);
    expect(journal.map(({ text }) => text)).toContainEqual(expect.stringMatching(/^Sadar died fighting the /));
    expect([crew.length, crew.filter(({ post }) => post === 'pilot').length]).toEqual([3, 1]);
  });

  test('that is lost ends the voyage, and says what decided it', async () => {
    const run = fightRigged(arriveAt(await setOut(), 'hostile'), (fight) => {
      fight.fallen.push({ ...fight.crew.shift(), health: 0 });
      fight.player.hull = 0;
    });
    expect(statusOf(run)).toBe('defeat');
    const { fallen, epilogue } = summaryOf(run).ending;
    expect([fallen.map((line) => line.includes('with the ship')), epilogue]).toEqual([[false, true, true, true], null]);
    expect(summaryOf(run).ending.verdict).toMatch(
      /^The Wayfarer was lost to the .* in sector 1\. You met it with 30 hull/,
    );
    const { fate, dead } = summaryOf(run).ending;
    expect([fate, dead.length]).toEqual(['guns', 4]);
    expect(dead[1]).toMatchObject({
      species: { id: run.game.setup.ship.crew[1].species.id },
      line: 'Died with the ship',
      sector: 1,
      stop: run.state.chart.trail.length - 1,
    });
  });

  test.each([
    ['fire', { fire: 1 }],
    ['air', { air: 0 }],
    ['adrift', {}],
  ])('that kills the crew and leaves the hull can end as "%s"', async (fate, trouble) => {
    const run = fightRigged(arriveAt(await setOut(), 'hostile'), (fight) => {
      fight.fallen = fight.crew.filter(({ side }) => side === 'player').map((member) => ({ ...member, health: 0 }));
      fight.crew = fight.crew.filter(({ side }) => side !== 'player');
      for (const room of fight.player.rooms) Object.assign(room, trouble);
    });
    expect(summaryOf(run).ending).toMatchObject({ fate, survivors: [] });
  });

  test('that is lost still names those whom an older save kept only as a sentence', async () => {
    const start = await setOut();
    start.state.crew.pop();
    start.state.record.fallen = ['Elena died at a beacon, in sector 1.', 'Pim died fighting the Tick, in sector 1.'];
    const run = fightRigged(arriveAt(start, 'hostile'), (fight) => void (fight.player.hull = 0));
    expect(summaryOf(run).ending.dead).toMatchObject([
      { name: 'Elena', species: { body: 'human' }, line: 'Died at a beacon', sector: 1, stop: null },
      { name: 'Pim', species: null, line: 'Died fighting the Tick' },
      { name: 'Sadar' },
      { name: 'Agamemnon' },
      { name: 'Ranil' },
    ]);
  });
});

test('the flagship takes three fights, with no running from it', async () => {
  const run = await setOut({ sector: 5 });
  run.state.chart.trail.push(run.state.chart.beacons.length - 1);
  order(run, { kind: 'face_flagship' });
  for (const phase of [1, 2, 3])
    fightRigged(run, (fight) => {
      expect(summaryOf(run)).toMatchObject({ flagshipPhase: phase, encounter: { rules: { jumpDrive: false } } });
      sinkEnemy(fight);
    });
  expect(statusOf(run)).toBe('victory');
  expect(summaryOf(run).ending.epilogue).toContain('with Sadar, Agamemnon, Ranil and Elena aboard.');
  Object.assign(run.state.crew[0], { skills: { pilot: 80, weapons: 500 }, injured: true });
  const [first, second] = summaryOf(run).ending.survivors;
  expect([first.line, second.line]).toEqual(['Worked the guns, and limps', 'Aboard from the start']);
});

describe('an away team', () => {
  test('meets the foes that its event names, and no more than its depth pays for', async () => {
    const then = { kind: 'boarding', name: 'The door', foes: [{ monster: 'sentinel', name: 'Doorman' }] };
    const run = order(await undergo({ then }), { kind: 'continue' }, TEAM);
    const foes = summaryOf(run).encounter.units.filter(({ side }) => side === 'enemy');
    expect(foes.map(({ name }) => name)).toEqual(['Doorman']);
  });

  test('is from one to four of the crew, and a boarding action cannot be passed by', async () => {
    const run = order(await undergo({ then: { kind: 'boarding', name: 'The hold' } }), { kind: 'continue' });
    expect(send(run, { kind: 'pass_by' })).toBe('This fight cannot be avoided.');
    expect(send(run, { ...TEAM, crew: [] })).toBe('Send from 1 to 4 of the crew.');
    expect(send(run, { ...TEAM, crew: ['elena', 'elena'] })).toBe('Nobody can go twice.');
    for (const unit of order(run, TEAM).state.scene.game.state.units) if (unit.side === 'enemy') unit.health = 1;
    order(finishEncounter(run), { kind: 'leave_encounter' });
    expect(sceneOf(run).kind).toBe('reward');
  });

  test('gives the fleet a jump for every eight rooms of a derelict, and comes back with its gear', async () => {
    const run = arriveAt(await setOut(), 'derelict');
    const { fleetNext } = interludeOf(run).map;
    const derelict = order(run, TEAM).state.scene.game.state;
    const blade = run.game.setup.items.find(({ id }) => id === 'dawn_blade');
    Object.assign(derelict, { path: [0, 1, 2, 3, 4, 5], delay: 2, outcome: 'victory', scrap: 40 });
    derelict.party[3].weapon = structuredClone(blade);
    order(run, { kind: 'leave_encounter' });
    expect([interludeOf(run).map.fleetAt, memberOf(run, 'elena').sheet.weapon]).toEqual([fleetNext, blade]);
    expect(sceneOf(run).lines.map(({ text }) => text)).toEqual([
      'Elena keeps the Blade of First Dawn.',
      'The fleet gains 1 jump.',
      'Of 40 scrap, 28 is fit for a ship.',
    ]);
  });

  test('sees one more monster at each door with good Sensors', async () => {
    const sights = await Promise.all(
      ['wayfarer', 'uninvited'].map(async (ship) => {
        const run = arriveAt(await setOut({ options: { ship } }), 'derelict');
        return order(run, { ...TEAM, crew: [summaryOf(run).crew[0].id] }).state.scene.game.setup.extraSight ?? 0;
      }),
    );
    expect(sights).toEqual([1, 0]);
  });
});

describe('a station', () => {
  test('caps the stake, and lets only the backed side be coached', async () => {
    const run = arriveAt(await setOut(), 'station');
    expect(send(run, attend({ team: 'home', stake: 26 }))).toBe('A stake here is a whole number from 5 to 25 scrap.');
    expect(send(run, attend({ guest: 'elena' }))).toBe('Back a side first.');
    order(run, attend({ team: 'away', stake: 20 }), { kind: 'coach', team: 'away', tactic: 'press' });
    expect(send(run, { kind: 'coach', team: 'home', tactic: 'trap' })).toMatch(/cannot change sides/);
    const neutral = order(arriveAt(await setOut(), 'station'), attend());
    expect(send(neutral, { kind: 'coach', team: 'home', tactic: 'trap' })).toMatch(/only a side that you have backed/);
  });

  test('pays a winning bet at its odds, with a perk for a guest, and keeps a losing one', async () => {
    for (const [team, isWon] of [
      ['home', true],
      ['away', false],
    ]) {
      const run = arriveAt(await setOut(), 'station');
      const pays = Math.floor((20 * sceneOf(run)[team].paysPercent) / 100);
      const match = order(run, attend({ team, stake: 20, guest: 'elena' })).state.scene.game.state;
      Object.assign(match, { playedSteps: MATCH_STEPS - 60, home: { ...match.home, goals: 3 } });
      order(finishEncounter(run), { kind: 'leave_encounter' }, { kind: isWon ? 'collect_reward' : 'continue' });
      expect([summaryOf(run).scrap, run.state.crew.filter(({ offers }) => offers).length]).toEqual(
        isWon ? [10 + pays, 1] : [10, 0],
      );
    }
  });

  test('can be saved with a long shot still to collect', async () => {
    const run = order(arriveAt(await setOut(), 'station'), attend({ team: 'home', stake: 25 }));
    Object.assign(run.state.scene.wager, { pays: 900 });
    Object.assign(run.state.scene.game.state, { playedSteps: MATCH_STEPS - 60 }).home.goals = 3;
    order(finishEncounter(run), { kind: 'leave_encounter' });
    const { run: resumed } = await openFile({ name: 'save', bytes: new TextEncoder().encode(saveText(run)) });
    expect(summaryOf(order(resumed, { kind: 'collect_reward' })).scrap).toBe(905);
  });

  test('never plays a match that is passed by', async () => {
    const run = order(arriveAt(await setOut(), 'station'), { kind: 'pass_by' });
    expect([run.t, eventsOf(run, 'encounter_started')]).toEqual([0, []]);
  });
});

describe('a voyage saved and resumed at random steps ends as its twin does', () => {
  const boarding = { kind: 'muster', mission: 'boarding', name: 'The hold', depth: 4, rooms: 1 };
  test.each([
    ['ship', 1200, (run) => order(arriveAt(run, 'hostile'), { kind: 'continue' })],
    ['tactics', 3, (run) => order(Object.assign(run, { state: { ...run.state, scene: { ...boarding } } }), TEAM)],
    ['derelict', 4, (run) => order(arriveAt(run, 'derelict'), TEAM)],
    ['hockey', 2000, (run) => order(arriveAt(run, 'station'), attend({ team: 'home', stake: 5, guest: 'ranil' }))],
  ])('inside %s', async (kind, steps, enter) => {
    const stops = Random.fromSeed(kind);
    for (const seed of ['a', 'b']) {
      const kept = playFor(enter(await begin('voyage', {}, seed)), stops.between(1, steps), (view) =>
        kind === 'derelict' ? [] : random(view),
      );
      expect(summaryOf(kept).encounterKind).toBe(kind);
      const { run: resumed } = await openFile({ name: 'save', bytes: new TextEncoder().encode(saveText(kept)) });
      for (const run of [kept, resumed]) playFor(run, steps + 1500, random);
      expect([resumed.t, hashRun(resumed)]).toEqual([kept.t, hashRun(kept)]);
    }
  });
});

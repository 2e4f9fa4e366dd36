import { expect, test } from 'vitest';
import { forecast, TRIES } from '../../src/games/forecast';
import { Random } from '../../src/kernel/random';
import { copyRun, statusOf, summaryOf } from '../../src/kernel/run';
import { imagine } from '../../src/sims/ship/forecast/imagine';
import { fightSchema } from '../../src/sims/ship/schema';
import { SEES } from '../../src/sims/ship/systems/sensors';
import { sightingOf } from '../../src/sims/ship/forecast/sighting';
import { shipSimulation } from '../../src/sims/ship/simulation';
import { shipVeteran } from '../../src/sims/ship/ai/veteran';
import { begin, order, playFor } from '../sims/playing';
import { shipFaults } from '../sims/ship/invariants';
import { gun, power, range } from '../sims/ship/range';

const sight = (run) => sightingOf(run.state, run.game.setup);

function rowsAfter(rounds, run) {
  const updates = forecast(sight(run));
  for (let round = 1; round < rounds; round++) updates.next();
  return updates.next().value;
}

const surge = (id, seconds) => ({
  id,
  when: { kind: 'after_seconds', seconds },
  then: {
    kind: 'surge',
    name: id,
    advice: '',
    warningSeconds: 2,
    payload: { class: 'missile', damage: 1 },
    salvos: 2,
    repeat: { seconds: 20, growth: 0 },
  },
});

/** A copy in which all that these sensors do not show is different, in the setup as in the state. */
function scrambled(original, sensors) {
  const setup = structuredClone(original.game.setup);
  const run = { ...copyRun(original), game: { ...original.game, setup }, random: Random.fromSeed('other').state };
  const { state } = run;
  const { enemy } = state;
  const hands = state.crew.filter(({ side }) => side === 'enemy');

  state.hazardSteps += 77;
  state.lastHarmAt -= 13;
  state.shotsMade += 5;
  state.script.surges[0].at += 99;
  setup.script[1] = surge('sooner', 9);
  state.shots.push({ id: 99, at: 'player', from: null, rooms: [0], ageSteps: -20, flightSteps: 90 });
  Object.assign(enemy, { jumpCharge: 3, powerMovedAt: 7, standingOrder: !enemy.standingOrder, presets: [] });
  setup.enemy.missiles += 9;
  for (const system of setup.enemy.systems) system.power = 0;
  for (const system of enemy.systems) Object.assign(system, { wear: 0.9, shed: 1 });
  for (const member of hands) Object.assign(member, { skills: { weapons: 500 }, station: 'oxygen', posted: true });
  if (sensors < SEES.charge) {
    enemy.missiles += 9;
    for (const weapon of enemy.weapons) Object.assign(weapon, { charge: 1, target: 3, hold: true, armed: false });
  }
  if (sensors < SEES.crew) {
    for (const member of hands) member.health = 3;
    state.crew = state.crew.filter((member) => member !== hands.at(-1));
    setup.enemy.crew.pop();
    for (const member of setup.enemy.crew)
      member.species = { ...member.species, modifiers: [{ stat: 'repair_speed', times: 5 }] };
  }
  if (sensors < SEES.rooms) {
    enemy.shieldSteps = 50;
    enemy.doors = enemy.doors.map((isOpen) => !isOpen);
    for (const room of enemy.rooms) Object.assign(room, { air: 20, fire: 1, breaches: 1 });
    for (const systems of [enemy.systems, setup.enemy.systems]) systems.find(({ id }) => id === 'weapons').bars = 3;
    Object.assign(enemy.systems[0], { power: 0, broken: 2, locks: [40] });
  }
  return run;
}

test.each([0, 1, 2, 3])('with sensors at %i, nothing hidden changes the answer', (sensors) => {
  const run = range({
    player: {
      weapons: [gun({ shots: 3 })],
      power: { weapons: 4, shields: 2 },
      ...(sensors > 0 ? { bars: { sensors } } : { without: ['sensors'] }),
    },
    enemy: { hull: 8, weapons: [gun()], crew: ['ann human pilot', 'bob human weapons', 'cy human medbay'] },
    captain: 'brawler',
    hazard: 'asteroid_field',
    script: [surge('met', 1), surge('unmet', 200)],
  });
  playFor(run, 400);
  const other = scrambled(run, sensors);
  expect(summaryOf(run).player.sensors).toBe(sensors);
  expect(summaryOf(other)).toEqual(summaryOf(run));
  expect(sight(other)).toEqual(sight(run));
  expect(rowsAfter(2, other)).toEqual(rowsAfter(2, run));
});

test.each([
  ['wayfarer', 'cinder_corsair', 'solar_flare'],
  ['apiary', 'house_call', 'nebula'],
  ['second_thought', 'life_sentence', 'ion_storm'],
  ['wayfarer', 'plausible_denial', 'nebula'],
  ['apiary', 'blunt_instrument', 'asteroid_field'],
])('%s against %s in %s: an imagined fight is legal, and looks the same', async (ship, enemy, hazard) => {
  const run = await begin('skirmish', { ship, enemy, hazard });
  const looks = ({ player, enemy: foe, shots, stepsToFlare, stepsToFlee }) => ({
    own: [player.hull, player.power, player.crew, player.rooms, player.systems],
    foe: [foe.hull, foe.shields, foe.cloaked, foe.reactor, foe.power, foe.rooms],
    rest: [shots.map(({ rooms, stepsToImpact }) => [rooms, stepsToImpact]), stepsToFlare, stepsToFlee],
  });
  for (; run.t < 4000 && statusOf(run) === 'realtime'; playFor(run, 47, shipVeteran)) {
    const { fight, context } = imagine(sight(run), Random.fromSeed(`at ${run.t}`));
    const summary = shipSimulation.summary(fight, context.setup);
    expect(fightSchema.safeParse(fight).error).toBeUndefined();
    expect(shipFaults(summary, fight)).toEqual([]);
    expect(looks(summary)).toEqual(looks(summaryOf(run)));
  }
});

test.each([
  { weapons: 4, shields: 0, wins: 1, hullCost: 5 },
  { weapons: 1, shields: 0, wins: 0, hullCost: 20 },
])('the duel at $weapons, $shields has one ending, and the forecast finds it', async (row) => {
  const run = order(await begin('classic'), power('engines', 0), power('weapons', row.weapons), power('shields', 0));
  const [{ wins, defeats, hullCost }, ...presets] = rowsAfter(5, playFor(run, 100));
  expect([wins.rate, defeats.rate]).toEqual([row.wins, 1 - row.wins]);
  expect(hullCost).toEqual({ mean: row.hullCost, low: row.hullCost, high: row.hullCost });
  expect(presets).toEqual([]);
});

test('a duel that never ends is neither won nor lost', async () => {
  const [{ wins, defeats }] = rowsAfter(1, order(await begin('classic'), power('weapons', 0)));
  expect([wins.count, defeats.count]).toEqual([0, 0]);
});

test('rows fill in try by try, tries differ, and the fight is left alone', async () => {
  const run = playFor(await begin('classic', { enemyInterval: '1' }), 900);
  const before = structuredClone(run.state);
  const rows = [...forecast(sight(run))].map(([row]) => row);
  const width = ({ low, high }) => high - low;
  expect(rows.map(({ tries }) => tries)).toEqual(Array.from({ length: TRIES }, (_, index) => index + 1));
  expect(width(rows.at(-1).wins)).toBeLessThan(width(rows[0].wins));
  expect(width(rows.at(-1).hullCost)).toBeGreaterThan(0);
  expect(run.state).toEqual(before);
});

test('each preset gets a row, and a tied one does not move the power', async () => {
  const run = await begin('skirmish', { enemy: 'rust_terrier' });
  const rows = rowsAfter(1, run);
  expect(rows.map(({ split }) => split)).toEqual(['current', 'attack', 'brace', 'run']);
  expect(rows[1].hullCost).not.toEqual(rows[3].hullCost);
  expect(rowsAfter(1, order(run, { kind: 'tie_preset', preset: 'run', moment: 'volley_incoming' }))).toEqual(rows);
});

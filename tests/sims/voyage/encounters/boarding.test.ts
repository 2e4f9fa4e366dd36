import { expect, test } from 'vitest';
import { battleRulebook } from '../../../../src/games/scenarios/battle-rulebook';
import { range } from '../../../../src/kernel/lists';
import { hashRun, send, startRun, statusOf, step, summaryOf } from '../../../../src/kernel/run';
import { cellsIn } from '../../../../src/sims/battle/setup/ship-floor';
import { checkRound } from '../../battle/foretold';
import { battleFaults } from '../../battle/invariants';
import { order } from '../../playing';
import { finishEncounter, fightRigged, interludeOf, sceneOf, setOut, sinkEnemy } from '../aboard';

const battleOf = (run) => run.state.scene.game.state;
const leave = (run) => order(finishEncounter(run), { kind: 'leave_encounter' });
const systemOf = (run, id) => run.state.ship.systems.find((system) => system.id === id);

async function boarded({ seed = 'a', depth = 2, team = 4, refit = () => undefined } = {}) {
  const run = await setOut({ seed, scene: { kind: 'muster', mission: 'boarding', name: 'Callers', depth, rooms: 1 } });
  refit(run);
  return order(run, { kind: 'send_team', crew: run.state.crew.slice(0, team).map(({ sheet }) => sheet.id) });
}

const drawnAs = (plan, systems) => (run) => {
  Object.assign(run.state.ship, { drawing: { plan, holds: {} }, systems: systems.map((id) => ({ id, bars: 2 })) });
  for (const member of run.state.crew) member.post = 'pilot';
};

test('the floor is the ship’s own plan, and the crew start at their posts with their species’ ability', async () => {
  const small = await boarded({ team: 1, refit: drawnAs(['   +', ' a+b b+P', '', '   b b'], ['pilot']) });
  expect(battleOf(small).map).toEqual(['###@####', '#./../$#', '###..###', '###!.###', '########']);

  const run = await boarded();
  const { units, objective } = battleOf(run);
  run.state.crew.forEach(({ post }, index) => {
    expect(cellsIn(objective.rooms.find(({ system }) => system === post))).toContainEqual(units[index].at);
    expect(units[index].abilities.map(({ id }) => id)).toContain('shout');
  });
  expect(run.game.setup.species.filter(({ deckAbility }) => !deckAbility)).toEqual([]);
  expect(send(run, { kind: 'order', unit: units[0].id, action: 'flee' })).toMatch('nowhere to run');
});

test.each([
  [{ bars: 1 }, '1'],
  [{ bars: 3 }, '3'],
  [{ bars: 2, broken: 2 }, '/'],
])('with Doors of %j every door is %s', async (doors, mark) => {
  const run = await boarded({ refit: (own) => Object.assign(systemOf(own, 'doors'), doors) });
  expect([...new Set(battleOf(run).map.join('').match(/[\d/]/g))]).toEqual([mark]);
});

test('boarders who are let be wreck two systems and leave, and those stay broken for one fight', async () => {
  const run = await boarded({ refit: (own) => Object.assign(systemOf(own, 'doors'), { broken: 1 }) });
  delete systemOf(run, 'doors').broken;
  const { units } = battleOf(run);
  while (!summaryOf(run).isEncounterOver) {
    for (const { id, side } of units) if (side === 'player') send(run, { kind: 'order', unit: id, action: 'defend' });
    step(run);
  }
  expect(battleOf(run).outcome).toBe('defeat');
  expect(battleOf(run).units.filter(({ side, status }) => side === 'enemy' && status === 'active')).toEqual([]);
  const [hull, scrap] = [run.state.ship.hull, run.state.scrap];
  const said = sceneOf(leave(run)).lines.filter(({ about }) => about === 'system');
  const broken = interludeOf(run).refit.systems.filter((system) => system.broken);
  expect(broken.length).toBeGreaterThanOrEqual(2);
  expect([said.length, run.state.ship.hull, run.state.scrap]).toEqual([broken.length, hull, scrap - 20]);

  run.state.scene.next = { kind: 'ship', edge: 'weaker' };
  fightRigged(run, (fight) => {
    const atStart = fight.player.systems.filter((system) => system.broken);
    expect(atStart).toMatchObject(broken.map(({ id, broken: bars }) => ({ id, broken: bars })));
    expect(atStart.filter((system) => system.power > system.bars - system.broken)).toEqual([]);
    sinkEnemy(fight);
  });
  expect(run.state.ship.systems.filter((system) => 'broken' in system)).toEqual([]);
});

test('the crew mend a broken system in the fight, and its power comes back', async () => {
  const run = await setOut({ scene: { kind: 'report', title: '', text: '', lines: [], next: null } });
  run.state.scene.next = { kind: 'ship', edge: 'weaker' };
  Object.assign(systemOf(run, 'shields'), { bars: 2, broken: 2 });
  const { player, enemy } = battleOf(order(run, { kind: 'continue' }));
  const shields = player.systems.find(({ id }) => id === 'shields');
  expect([shields.power, player.shieldLayers]).toEqual([0, 0]);
  while (shields.broken > 0 && run.t < 2400) {
    for (const weapon of enemy.weapons) weapon.charge = 0;
    step(run);
  }
  expect([shields.broken, shields.power]).toEqual([0, 2]);
});

const LARGEST = range(21).map((row) => (row % 2 ? '' : Array.from('PWSEabcdefghijklm').join(row === 0 ? '+' : ' ')));

test.each([
  ['a ship of three rooms', { refit: drawnAs(['E+W+P'], ['engines', 'weapons', 'pilot']) }],
  ['the largest ship', { refit: drawnAs(LARGEST, ['engines', 'weapons', 'shields', 'pilot']) }],
  ['a crew of one', { team: 1, refit: (run) => run.state.crew.splice(1) }],
  ['the deepest boarders', { depth: 10 }],
])('%s is fought in six rounds, and can be saved in the middle', async (_, options) => {
  const run = await boarded(options);
  expect(battleFaults(battleOf(run))).toEqual([]);
  step(run);
  const resumed = { ...run, random: { ...run.random } };
  resumed.state = run.game.stateSchema.parse(JSON.parse(JSON.stringify(run.state)));
  expect(battleOf(finishEncounter(run)).round).toBeLessThanOrEqual(6);
  expect(battleFaults(battleOf(run))).toEqual([]);
  expect(hashRun(leave(resumed))).toBe(hashRun(leave(run)));
});

test('what is foretold is what follows on the ship’s deck', async () => {
  const counted = new Set();
  for (const seed of ['a', 'b', 'c']) {
    const run = startRun({ ...battleRulebook, setup: (await boarded({ seed })).state.scene.game.setup }, seed);
    while (statusOf(run) === 'turn') expect(checkRound(run, (kind) => counted.add(kind))).toEqual([]);
  }
  expect([...counted]).toEqual(expect.arrayContaining(['deed force', 'deed wreck']));
});

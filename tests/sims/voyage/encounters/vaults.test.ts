import { describe, expect, test } from 'vitest';
import { Random } from '../../../../src/kernel/random';
import { send, statusOf, summaryOf } from '../../../../src/kernel/run';
import { VETERAN_HABITS } from '../../../../src/sims/voyage/ai/habits';
import { voyageVeteran } from '../../../../src/sims/voyage/ai/veteran';
import { newMember } from '../../../../src/sims/voyage/crew';
import { eventsOf, order } from '../../playing';
import { arriveAt, interludeOf, sceneOf, setOut } from '../aboard';

const EVERYONE = ['sadar', 'agamemnon', 'ranil', 'elena'];
const atDerelict = async (changes = {}) => arriveAt(await setOut(changes), 'derelict');
const linesOf = (run) => sceneOf(run).lines.map(({ text }) => text);
const itemOf = (run, id) => structuredClone(run.game.setup.items.find((item) => item.id === id));

/** Sends a team, lays `ending` over the derelict, and comes back. */
function comeBack(run, ending, { crew = EVERYONE, dead = [] } = {}) {
  const derelict = order(run, { kind: 'send_team', crew }).state.scene.game.state;
  Object.assign(derelict, ending);
  for (const member of derelict.party) if (dead.includes(member.id)) member.health = 0;
  return order(run, { kind: 'leave_encounter' });
}

function signOn(run, count) {
  const { setup } = run.game;
  for (let hand = 0; hand < count; hand++)
    run.state.crew.push(newMember(`extra_${hand}`, `Extra ${hand}`, setup.species[0], hand, setup));
  return run;
}

describe('the briefing', () => {
  test('rates every team, and rates one worse for being deeper, unarmed or alone', async () => {
    const run = await atDerelict();
    const everyone = () => sceneOf(run).teams.find(({ crew }) => crew.length === 4);
    const usual = everyone();
    expect(sceneOf(run).teams).toHaveLength(15);
    run.state.scene.depth = 5;
    const deeper = everyone();
    for (const { sheet } of run.state.crew) Object.assign(sheet, { weapon: null, armor: null });
    expect(usual.rating).toBeLessThan(deeper.rating);
    expect(deeper.rating).toBeLessThan(everyone().rating);
    expect([usual, everyone(), sceneOf(run).teams[0]].map(({ danger }) => danger)).toEqual(['easy', 'risky', 'deadly']);
  });

  test('proposes the strongest, leaves one aboard where it can, and offers that team to bots', async () => {
    const run = await atDerelict();
    expect(sceneOf(run).proposed).toEqual(EVERYONE);
    for (const { sheet } of run.state.crew) sheet.stats.health *= sheet.id === 'agamemnon' ? 1 : 3;
    for (const { sheet } of run.state.crew) sheet.health = sheet.stats.health;
    const crew = ['sadar', 'ranil', 'elena'];
    expect(sceneOf(run).proposed).toEqual(crew);
    expect(run.game.simulation.choices(run.state, run.game.setup)).toContainEqual({ kind: 'send_team', crew });
    expect(sceneOf(signOn(run, 1)).proposed).toEqual(expect.arrayContaining(crew));
    expect(sceneOf(run).proposed).toHaveLength(4);
  });

  test('names the help that the team then has', async () => {
    const run = await atDerelict({ options: { ship: 'uninvited' } });
    const { stakes, proposed } = sceneOf(run);
    expect(stakes.help.map(({ id }) => id)).toContain('teleporter');
    expect(summaryOf(order(run, { kind: 'send_team', crew: proposed })).encounter.help).toEqual(stakes.help);
  });
});

describe('the haul', () => {
  test('of a vault is one of three, once', async () => {
    const run = comeBack(await atDerelict(), { outcome: 'victory' });
    const { options } = sceneOf(run);
    expect(options.map(({ thing }) => thing.kind)).toEqual(['augment', 'weapon', 'crew']);
    expect(options[1].thing.spec.rarity).toBe('rare');
    order(run, { kind: 'pick_reward', option: 0 }, { kind: 'collect_reward' });
    expect(eventsOf(run, 'reward_picked')).toMatchObject([{ option: 'augment' }]);
    expect(send(run, { kind: 'leave_encounter' })).toBe('There is no encounter to leave.');
  });

  test('of a team that turned back has no prize, and what nobody can use is scrap', async () => {
    const run = await atDerelict();
    const blade = itemOf(run, 'dawn_blade');
    const worse = { ...blade, rarity: 'common', attack: -9 };
    comeBack(run, { outcome: 'fled', scrap: 20, stash: [worse, blade] });
    expect(sceneOf(run).options).toEqual([]);
    expect(linesOf(run)).toContain('4 scrap comes of breaking up 1 thing that nobody can use.');
    order(run, { kind: 'collect_reward' });
    expect([summaryOf(run).scrap, run.state.ship.locker]).toEqual([30 + 14 + 4, ['dawn_blade']]);
  });

  test('signs on a survivor, and with no berth left offers the next in place of someone', async () => {
    const run = comeBack(signOn(await atDerelict(), 3), { outcome: 'fled', recruits: 2 });
    const [{ name, noRoom }] = sceneOf(run).options;
    expect([summaryOf(run).crew.length, send(run, { kind: 'pick_reward', option: 0 })]).toEqual([8, noRoom]);
    order(run, { kind: 'pick_reward', option: 0, replace: 'extra_0' }, { kind: 'collect_reward' });
    expect([summaryOf(run).crew.length, summaryOf(run).crew.at(-1).name]).toEqual([8, name]);
    expect(eventsOf(run, 'crew_joined')).toHaveLength(2);
  });

  test('of a vault offers no recruit to a full crew', async () => {
    const run = comeBack(signOn(await atDerelict(), 4), { outcome: 'victory' });
    expect(sceneOf(run).options.map(({ thing }) => thing.kind)).toEqual(['augment', 'weapon', 'augment']);
  });

  test('is paid once, and then the fleet must be fought, if it has taken the beacon meanwhile', async () => {
    const run = await atDerelict();
    const { chart } = run.state;
    while (sceneOf(run).stakes.jumpsToFleet > 1) chart.fleetAt += 100;
    comeBack(run, { outcome: 'victory', delay: 8, scrap: 40 });
    expect([sceneOf(run).next, linesOf(run)]).toEqual([
      'fight',
      expect.arrayContaining(['The fleet has taken this beacon.']),
    ]);
    order(run, { kind: 'collect_reward' });
    expect([run.state.scene.danger.kind, summaryOf(run).scrap]).toEqual(['fleet', 58]);
    expect(eventsOf(run, 'reward_picked')).toHaveLength(1);
  });

  test('is nothing if the whole crew goes and none returns, and the voyage ends', async () => {
    const run = comeBack(await atDerelict(), { outcome: 'defeat', scrap: 40, recruits: 1 }, { dead: EVERYONE });
    expect([statusOf(run), summaryOf(run).scrap, summaryOf(run).ending.fallen.length]).toEqual(['defeat', 30, 4]);
    expect(eventsOf(run, 'voyage_ended')).toHaveLength(1);
  });

  test('has one of the dead back, with nothing, on a ship with a Clone bay', async () => {
    const run = await atDerelict();
    const { ship } = run.state;
    ship.systems.find(({ id }) => id === 'medbay').id = 'clone_bay';
    comeBack(run, { outcome: 'defeat' }, { dead: EVERYONE });
    expect(run.state.crew).toMatchObject([{ sheet: { id: 'sadar', weapon: null } }]);
    expect(run.state.scene.lines[0].text).toMatch(/^Sadar died at .*, and the Clone bay returned them/);
  });
});

test('the veteran enters a derelict unless the fleet is too near, or the danger deadly', async () => {
  const answer = (run) =>
    voyageVeteran({ t: 0, status: 'waiting', summary: summaryOf(run), random: Random.fromSeed('a') }, VETERAN_HABITS)[0]
      .kind;
  const [usual, chased, outmatched] = [await atDerelict(), await atDerelict(), await atDerelict()];
  while (interludeOf(chased).scene.stakes.jumpsToFleet > 1) chased.state.chart.fleetAt += 100;
  outmatched.state.crew.length = 1;
  expect([usual, chased, outmatched].map(answer)).toEqual(['send_team', 'pass_by', 'pass_by']);
});

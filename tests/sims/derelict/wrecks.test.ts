import { expect, test } from 'vitest';
import { ROOM_KINDS } from '../../../src/content/derelict-content';
import { CATALOGUE, MONSTERS, PARTY } from '../../../src/content/ground-content';
import { passive, random } from '../../../src/games/bots';
import { loadGame } from '../../../src/games/scenarios';
import { isOutcome } from '../../../src/kernel/contract';
import { range, sumOf } from '../../../src/kernel/lists';
import { Random } from '../../../src/kernel/random';
import { choicesOf, refusalOf, startRun, statusOf, summaryOf } from '../../../src/kernel/run';
import { drawnSetup, haulOf } from '../../../src/sims/derelict/aftermath';
import { derelictSchema } from '../../../src/sims/derelict/schema';
import { derelictVeteran } from '../../../src/sims/derelict/veteran';
import { begin, eventsOf, order, playFor } from '../playing';
import { beast, layout, wreck } from './wreck';

const game = await loadGame({ scenario: 'derelict', options: {} });
const NO_HELP = { sensors: 1, teleporter: false, hacking: false, drone: false, cloneBay: false };
const ADA = [{ id: 'ada', stats: { health: 100, attack: 20, speed: 6 } }];

function drawn(seed, help = {}, rooms = 8) {
  const recipe = { rooms, depth: 3, scaling: 'depth', monsters: MONSTERS, kinds: ROOM_KINDS };
  const setup = drawnSetup(recipe, PARTY, CATALOGUE.items, Random.fromSeed(seed), { ...NO_HELP, ...help });
  return startRun({ ...game, setup }, seed);
}

/** Just inside a room of that kind, with a ship outside unless `help` is null. */
async function inside(kind, help = {}, seed = 'a') {
  const rooms = layout('airlock-room room-far far-vault', { room: { kind }, vault: { monsters: [beast(0.5)] } });
  const { game: own } = await wreck({ party: ADA, rooms });
  return playFor(
    startRun({ ...own, setup: { ...own.setup, ...(help && { help: { ...NO_HELP, ...help } }) } }, seed),
    1,
  );
}

function atVault(run) {
  const { rooms, vault } = run.state;
  for (const room of rooms) if (room !== rooms[vault]) Object.assign(room, { status: 'cleared', monsters: [] });
  return playFor(order(run, { kind: 'go', room: 'vault' }), rooms[vault].depth);
}

const choose = (option) => ({ kind: 'choose_option', option });
const haul = (run) => haulOf(run.state, run.game.setup);
const guardHealth = ({ state }) => state.rooms[state.vault].monsters[0].health;
const vaultIn = (run) => summaryOf(run).rooms.find(({ isVault }) => isVault);

test('a wreck has six to nine rooms of different kinds, a loop, a sealed door and at most three fights', () => {
  for (const count of range(8).map((index) => 4 + index)) {
    const { rooms } = drawn(`size ${count}`, {}, count).state;
    expect(rooms).toHaveLength(Math.min(9, Math.max(6, count)));
    expect(new Set(rooms.flatMap(({ place }) => place?.kind ?? [])).size).toBe(rooms.length - 2);
    expect(sumOf(rooms, ({ exits }) => exits.length) / 2).toBeGreaterThanOrEqual(rooms.length);
    expect(rooms.find(({ id }) => id === 'vault').sealed.length).toBeGreaterThan(0);
    expect(rooms.filter(({ monsters }) => monsters.length > 0).length).toBeLessThanOrEqual(3);
  }
});

test('a wreck ends in a state that can be saved, whether or not its choices are answered', async () => {
  const everything = { sensors: 3, hacking: true, drone: true };
  const quick = await begin('derelict', { layout: 'wreck' });
  for (const [run, bot] of [[quick, passive], ...range(4).map((seed) => [drawn(`${seed}`, everything), random])]) {
    expect(isOutcome(statusOf(playFor(run, 300, bot)))).toBe(true);
    expect(run.state.fights.length).toBeLessThanOrEqual(3);
    expect(derelictSchema.parse(run.state)).toEqual(run.state);
  }
});

test.each(ROOM_KINDS)('the $name does what it says, once', async ({ id, find, options }) => {
  expect(Boolean(find)).toBe(options.length === 0);
  for (const option of find ? [null] : options) {
    const run = await inside(id, { hacking: true });
    const told = option ? summaryOf(run).choice.options.find((offered) => offered.id === option.id) : null;
    if (option) order(run, choose(option.id));
    const { scrap, recruits, timeSpent } = haul(run);
    const came = [scrap, recruits, timeSpent, run.state.party[0].health, guardHealth(run), run.state.finds.length];
    const promised = (told?.results ?? [{ effects: find }]).map(({ effects }) => [
      effects.scrap ?? 0,
      effects.recruits ?? 0,
      Math.max(0, 2 + (told?.cost.time ?? 0) + (effects.time ?? 0)),
      100 + Math.min(0, effects.health ?? 0),
      100 + (effects.guards ?? 0),
      (effects.potions ?? 0) + (effects.supplies ?? 0) + (effects.gear ?? 0),
    ]);
    expect(promised).toContainEqual(came);
    playFor(order(playFor(run, 1), { kind: 'go', room: 'room' }), 1);
    expect([summaryOf(run).choice, eventsOf(run, 'room_searched').length]).toEqual([null, 1]);
  }
});

test('the first choice changes nothing, and the room can be come back to', async () => {
  const run = await inside('reactor');
  expect(choicesOf(run)[0]).toEqual(choose('leave'));
  expect(refusalOf(run, choose('kick'))).toBe('The Room has no option "kick".');
  order(run, choose('leave'));
  expect([summaryOf(run).choice, run.state.scrap, guardHealth(run)]).toEqual([null, 0, 100]);
  playFor(order(playFor(run, 1), { kind: 'go', room: 'room' }), 1);
  expect(summaryOf(run).choice.options.map(({ id }) => id)).toEqual(['leave', 'restart', 'rods']);
});

test('the reactor shows every room, and the team still walks to the vault in good heart', async () => {
  const run = order(await inside('reactor'), choose('restart'));
  expect(summaryOf(run).rooms.filter(({ exits, isAllSeen }) => exits && isAllSeen)).toHaveLength(4);
  expect(summaryOf(run).plan).toMatchObject({ kind: 'explore', route: ['far'] });
});

test('with no fleet to gain by it, time strengthens the vault', async () => {
  const run = await inside('hangar', null);
  expect(summaryOf(run).choice.options[1].terms).toEqual(['Vault guards 16% stronger', 'Finds 22 scrap']);
  expect(guardHealth(order(run, choose('strip')))).toBe(116);
});

test('a state stored at a choice gives the same result, and pays once', async () => {
  const run = await inside('cold_berth');
  const twin = await inside('cold_berth');
  twin.state = derelictSchema.parse(JSON.parse(JSON.stringify(run.state)));
  expect(order(twin, choose('thaw')).state).toEqual(order(run, choose('thaw')).state);
  expect(refusalOf(twin, choose('thaw'))).toBe('There is nothing to choose in the Room.');
});

test('the veteran sees the surgeon only when the team is hurt', async () => {
  const run = await inside('sickbay');
  const answer = () => derelictVeteran({ summary: summaryOf(run), random: Random.fromSeed('a') });
  expect(answer()).not.toEqual([choose('surgeon')]);
  run.state.party[0].health = 40;
  expect(answer()).toEqual([choose('surgeon')]);
  expect(order(run, ...answer()).state.party[0].health).toBe(100);
});

test('a ship offers only the help that it has', () => {
  const [bare, able] = [drawn('a'), drawn('a', { sensors: 2, drone: true })];
  expect([bare, able].map((run) => summaryOf(run).help.map(({ id }) => id))).toEqual([[], ['sensors', 'drone']]);
  expect(['scout', 'teleport_out'].map((kind) => refusalOf(bare, { kind }))).not.toContain(null);
  const seen = (run) => summaryOf(run).rooms.filter(({ status }) => status !== 'unknown').length;
  expect(seen(able)).toBeGreaterThan(seen(bare));
});

test('what a drone tells of the vault is what is met there', () => {
  const run = drawn('a', { drone: true });
  expect(vaultIn(run).task).toBeNull();
  const { task, monsters } = vaultIn(order(run, { kind: 'scout' }));
  expect(refusalOf(run, { kind: 'scout' })).not.toBeNull();
  const foes = summaryOf(atVault(run)).fight.units.filter(
    ({ side, status }) => side === 'enemy' && status === 'active',
  );
  expect(foes.map(({ health }) => health)).toEqual(monsters.map(({ health }) => health));
  expect(task).toMatch(
    { core: /core/, hold: /console/, rescue: /alive/, brood: /mother/, escape: /trap/ }[
      summaryOf(run).fight.objective.kind
    ],
  );
});

test('cutting a sealed door takes time, and Hacking opens one for nothing', () => {
  const opened = (kind) => {
    const run = drawn('a', { hacking: true });
    const { rooms, path } = run.state;
    path.push(rooms.findIndex(({ sealed }) => sealed));
    const [before, [room]] = [haul(run).timeSpent, summaryOf(run).sealedDoors];
    for (const other of rooms) if (other.id !== room) other.status = 'cleared';
    order(run, { kind, room }, { kind: 'go', room });
    expect([summaryOf(run).plan.route, summaryOf(run).sealedDoors.includes(room)]).toEqual([[room], false]);
    return [haul(run).timeSpent - before, summaryOf(run).help[0].isUsed];
  };
  expect([opened('cut_door'), opened('hack_door')]).toEqual([
    [2, false],
    [0, true],
  ]);
});

test('a team teleported out in mid-battle keeps its wounds and its haul, and not the vault', () => {
  const run = atVault(drawn('a', { teleporter: true, cloneBay: true }));
  const [hurt, ...others] = run.state.fight.state.units.filter(({ id }) => PARTY.some((member) => member.id === id));
  hurt.health = 7;
  for (const unit of others.slice(0, 2)) Object.assign(unit, { health: 0, status: 'dead' });
  run.state.scrap = 5;
  order(run, { kind: 'teleport_out' });
  expect([statusOf(run), haul(run).party[0].health]).toEqual(['fled', 7]);
  expect(haul(run)).toMatchObject({ scrap: 5, cloned: [others[0].id] });
  expect(refusalOf(run, { kind: 'teleport_out' })).not.toBeNull();
  expect(eventsOf(run, 'battle_ended')).toHaveLength(1);
});

test('an objective that is missed costs the prize and time', () => {
  const run = atVault(drawn('a'));
  const before = haul(run).timeSpent;
  run.state.fight.state.objective.rounds = 1;
  expect([statusOf(playFor(run, 1)), haul(run).scrap, haul(run).timeSpent]).toEqual(['fled', 0, before + 2]);
});

test('in a wreck, monsters with no chance scatter, and those that are run from join the vault', async () => {
  async function meet(rating) {
    const contents = { a: { monsters: [beast(rating)] }, vault: { monsters: [beast(0.5)] } };
    const run = await wreck({ party: ADA, rooms: layout('airlock-a a-vault', contents) });
    run.state.short = true;
    return playFor(run, 1);
  }
  expect(eventsOf(await meet(0.05), 'battle_started', 'monsters_scattered')).toMatchObject([{ toVault: false }]);
  const run = playFor(order(await meet(0.4), { kind: 'recall' }), 20);
  expect([eventsOf(run, 'monsters_scattered')[0].toVault, guardHealth(run)]).toEqual([true, 110]);
});

test('a file that names an unknown kind is told the nearest', async () => {
  await expect(inside('galey')).rejects.toThrow(/galley/);
});

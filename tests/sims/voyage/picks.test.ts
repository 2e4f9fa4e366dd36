import { expect, test } from 'vitest';
import { choicesOf, send, summaryOf } from '../../../src/kernel/run';
import { voyageSchema } from '../../../src/sims/voyage/events/schema';
import { MOST } from '../../../src/sims/voyage/limits';
import { answerReward } from '../../../src/sims/voyage/ai/augments';
import { eventsOf, order } from '../playing';
import { arriveAt, eventWith, fightRigged, interludeOf, sceneOf, setOut, sinkEnemy, undergo } from './aboard';

const THREE = { oneOf: [{ kind: 'augment' }, { kind: 'augment' }, { kind: 'augment' }] };
const MIX = { oneOf: [{ kind: 'augment' }, { kind: 'weapon' }, { kind: 'crew' }] };
const pick = (option, replace?) => ({ kind: 'pick_reward', option, replace });
const offered = (run) => sceneOf(run).options.map(({ thing }) => thing.spec.id);

async function offerWhenFull() {
  const run = await setOut({ events: [eventWith({ results: [{ text: 'So.', effects: MIX }] })] });
  const { ship, crew } = run.state;
  ship.weapons = Array(MOST.weapon).fill('burst_laser');
  ship.cargo = Array.from({ length: MOST.cargo }, () => ({ mount: 'weapon', id: 'twin_laser' }));
  ship.augments = run.game.setup.augments.slice(0, MOST.augments).map(({ id }) => id);
  while (crew.length < MOST.crew)
    crew.push(structuredClone({ ...crew[0], sheet: { ...crew[0].sheet, id: `extra_${crew.length}` } }));
  return order(arriveAt(run, 'plain'), { kind: 'choose', choice: 0 });
}

test('a prize offers three different augments, which survive a save, and pays one once', async () => {
  const run = fightRigged(
    await undergo({ then: { kind: 'ship', prize: { text: 'Won.', effects: THREE } } }),
    sinkEnemy,
  );
  const ids = offered(run);
  expect(new Set(ids).size).toBe(3);
  run.state = voyageSchema.parse(JSON.parse(JSON.stringify(run.state)));
  order(run, pick(1));
  expect(send(run, pick(0))).toBe('There is nothing to pick from.');
  order(run, { kind: 'collect_reward' });
  expect(eventsOf(run, 'reward_picked')).toMatchObject([{ id: ids[1] }]);
  expect(run.state.ship.augments).toContain(ids[1]);
});

test.each(['collect_reward', 'continue'])('a bot that only sends %s gets the first, and goes on', async (kind) => {
  const run = await undergo({ effects: THREE });
  const [first] = offered(run);
  order(run, { kind });
  expect([run.state.ship.augments, sceneOf(run).kind]).toEqual([[first], 'map']);
});

test('declining gives nothing', async () => {
  const run = order(order(await undergo({ effects: THREE }), { kind: 'decline_pick' }), { kind: 'collect_reward' });
  expect(run.state.ship.augments).toEqual([]);
});

test('an augment that is already aboard is never offered', async () => {
  const run = await undergo({ effects: { augment: 'long_ear' } });
  const effects = { oneOf: [{ kind: 'augment', id: 'long_ear' }] };
  const again = await undergo({ effects }, { ship: run.state.ship });
  expect(offered(again)).toEqual([expect.not.stringMatching('long_ear')]);
});

test.each([0, 1, 2])('with no room, option %i must replace something, which is paid for', async (option) => {
  const run = await offerWhenFull();
  const { noRoom, replaceable, thing } = sceneOf(run).options[option];
  const { id, price } = replaceable[0];
  expect(send(run, pick(option))).toBe(noRoom);
  expect(send(run, pick(option, 'nobody'))).toContain('not in the way');
  expect(choicesOf(run)).toContainEqual(pick(option, id));
  order(run, pick(option, id));
  expect(eventsOf(run, 'reward_picked')).toMatchObject([{ id: thing.spec.id }]);
  const { ship, crew } = run.state;
  expect([ship.augments.length, ship.weapons.length + ship.cargo.length, crew.length]).toEqual([5, 8, 8]);
  expect([summaryOf(run).scrap, ship.locker.length > 0]).toEqual([30 + price, thing.kind === 'crew']);
});

test('a full ship that collects keeps all that it has', async () => {
  const run = await offerWhenFull();
  const before = structuredClone(run.state.ship);
  expect(order(run, { kind: 'collect_reward' }).state.ship).toEqual(before);
});

test('the veteran takes what suits its ship, swaps out what does not, and declines what is no better', async () => {
  const answer = async (augments, ids) => {
    const { ship } = (await setOut()).state;
    const oneOf = ids.map((id) => ({ kind: 'augment', id }));
    const run = await undergo({ effects: { oneOf } }, { ship: { ...ship, weapons: ['burst_laser'], augments } });
    return answerReward(sceneOf(run), interludeOf(run).refit, 1);
  };
  const GOOD = ['short_temper', 'thick_skin', 'warm_welcome', 'riposte'];
  expect(await answer([], ['tradesmans_entrance', 'sore_loser'])).toEqual(pick(1));
  expect(await answer([...GOOD, 'long_grudge'], ['sore_loser'])).toEqual(pick(0, 'long_grudge'));
  expect(await answer([...GOOD, 'sore_loser'], ['long_grudge'])).toEqual({ kind: 'decline_pick' });
});

test('a weapon in cargo shows the figures that it would have once mounted', async () => {
  const run = await setOut();
  const cargo = [{ mount: 'weapon', id: 'dart_missile' }];
  Object.assign(run.state.ship, { augments: ['second_helping'], weapons: ['dart_missile'], cargo });
  const { refit } = interludeOf(run);
  expect([refit.cargo[0].spec, refit.spec.weapons[0].shots]).toEqual([refit.spec.weapons[0], 2]);
});

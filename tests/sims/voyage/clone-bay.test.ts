import { expect, test } from 'vitest';
import { send } from '../../../src/kernel/run';
import { here } from '../../../src/sims/voyage/map/chart';
import { addGoods } from '../../../src/sims/voyage/ship';
import { order } from '../playing';
import { arriveAt, eventWith, fightRigged, interludeOf, sceneOf, setOut } from './aboard';

const careOf = (run) => interludeOf(run).refit.systems.filter(({ id }) => id === 'medbay' || id === 'clone_bay');
const wordsOf = (run) => sceneOf(run).lines.map(({ text }) => text);

/** With a Clone bay, and a crew who are all at their best with Weapons. */
async function meet(result) {
  const run = await setOut({ events: [eventWith({ results: [{ text: 'So.', ...result }] })] });
  addGoods(run.state.ship, 'system', 'clone_bay');
  for (const member of run.state.crew) member.skills = { weapons: 500 };
  return order(arriveAt(run, 'plain'), { kind: 'choose', choice: 0 });
}

test('it and the Medbay replace each other, keeping the room and the bars, and neither can be sold', async () => {
  const run = arriveAt(await setOut({ scrap: 1000 }), 'store');
  const { drawing } = structuredClone(run.state.ship);
  run.state.crew[1].post = 'medbay';
  for (const id of ['clone_bay', 'medbay']) {
    here(run.state.chart).wares = [{ kind: 'system', of: id, price: 1, left: 1 }];
    order(run, { kind: 'buy', ware: `system_${id}`, count: 1 });
    expect(careOf(run)).toMatchObject([{ id, bars: 2 }]);
    expect(send(run, { kind: 'sell', goods: 'system', id })).toMatch(/cannot be sold/);
    expect(() => run.game.simulation.checkFit(run.state, run.game.setup)).not.toThrow();
  }
  expect(run.state.ship.drawing).toEqual(drawing);
});

test('it returns one who dies in an event, less skilled, and the report says so', async () => {
  const run = await meet({ effects: { crew: 'dies' } });
  expect(wordsOf(run)).toEqual([expect.stringMatching(/died at a beacon, and the Clone bay returned them/)]);
  expect(run.state.crew.map(({ skills }) => skills.weapons).toSorted((a, b) => a - b)).toEqual([75, 500, 500, 500]);
  expect(run.state.record.fallen).toEqual([]);
});

test('it does not return one who leaves', async () => {
  expect((await meet({ effects: { crew: 'leaves' } })).state.crew).toHaveLength(3);
});

test('a bar that an event gives to the Medbay goes to it', async () => {
  expect(careOf(await meet({ effects: { upgrade: 'medbay' } }))).toMatchObject([{ id: 'clone_bay', bars: 3 }]);
});

test('one who still waits as a fight is won goes on with the voyage', async () => {
  const run = fightRigged(await meet({ then: { kind: 'ship' } }), (fight) => {
    fight.fallen = fight.crew.splice(0, 1).map((member) => ({ ...member, health: 0 }));
    fight.enemy.hull = 0;
  });
  expect(wordsOf(run)).toContainEqual(expect.stringMatching(/died fighting .* the Clone bay returned them/));
  expect(run.state.crew).toHaveLength(4);
  expect(run.state.crew[0].skills).toEqual({ weapons: 75 });
});

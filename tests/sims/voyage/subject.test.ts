import { expect, test } from 'vitest';
import { JsonDocument } from '../../../src/content/reader/document';
import { voyageSchema } from '../../../src/sims/voyage/events/schema';
import { order } from '../playing';
import { arriveAt, fightRigged, interludeOf, setOut, sinkEnemy, undergo } from './aboard';

const subjectOf = (run) => interludeOf(run).subject;

test('the ship that is sighted is the one that is fought, and its wreck is saved and then left behind', async () => {
  const run = arriveAt(await setOut(), 'hostile');
  const { kind, id } = subjectOf(run);
  expect(kind).toBe('enemy');
  expect(subjectOf(fightRigged(run, sinkEnemy))).toEqual({ kind: 'wreck', id });
  expect(new JsonDocument('save', JSON.stringify(run.state)).read(voyageSchema).look).toEqual(run.state.look);
  expect(subjectOf(arriveAt(order(run, { kind: 'collect_reward' }), 'store'))).toEqual({ kind: 'store' });
});

test("an event's result keeps its scene, unless it brings a ship to fight", async () => {
  expect(subjectOf(await undergo({}))).toEqual({ kind: 'event', id: 'trial' });
  // oxlint-disable-next-line unicorn/no-thenable -- It is the content's key.
  expect(subjectOf(await undergo({ then: { kind: 'ship' } }))).toMatchObject({ kind: 'enemy', event: 'trial' });
});

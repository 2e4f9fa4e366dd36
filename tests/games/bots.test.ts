import { expect, test } from 'vitest';
import { consult, passive } from '../../src/games/bots';
import { rateOf } from '../../src/games/totals';
import { startRun } from '../../src/kernel/run';

/** A shop that waits until the player leaves. */
const shop = {
  start: () => ({ looks: 0, isOpen: true }),
  refusal: (_, { kind }) => (kind === 'steal' ? 'No.' : null),
  apply: (state, { kind }) => Object.assign(state, kind === 'leave' ? { isOpen: false } : { looks: state.looks + 1 }),
  status: ({ isOpen }) => (isOpen ? 'waiting' : 'realtime'),
  choices: () => [{ kind: 'leave' }, { kind: 'look' }],
};

test.each([
  ['at once for the passive bot', passive, 0],
  ['after a refusal', () => [{ kind: 'look' }, { kind: 'steal' }], 1],
  ['after 200 commands', () => [{ kind: 'look' }], 200],
])('a waiting game takes its default %s', (_, bot, looks) => {
  const run = startRun({ simulation: shop, setup: null }, 'a');
  consult(run, bot);
  expect(run.state).toEqual({ looks, isOpen: false });
});

test("rates carry Wilson's interval", () => {
  expect(rateOf(50, 100)).toMatchObject({ low: expect.closeTo(0.4038, 4), high: expect.closeTo(0.5962, 4) });
  expect(rateOf(0, 10)).toMatchObject({ low: 0, high: expect.closeTo(0.2775, 4) });
});

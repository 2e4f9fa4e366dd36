import { expect, test } from 'vitest';
import { copyState } from '../../src/kernel/copy';

test('a copy equals its original and shares nothing that can change', () => {
  const state = { crew: [{ route: [1, 2] }], outcome: null, setup: { own: true } };
  const copy = copyState(state);
  expect(copy).toEqual(state);
  expect(copy.crew[0].route).not.toBe(state.crew[0].route);
  expect(copy.setup).not.toBe(state.setup);
});

test("a nested game's setup is shared, and its state is not", () => {
  const game = { place: 'beacon', setup: { hazard: 'none' }, state: { steps: 1 }, random: { c: 1 } };
  const copy = copyState({ game }).game;
  expect(copy.setup).toBe(game.setup);
  expect(copy.state).not.toBe(game.state);
});

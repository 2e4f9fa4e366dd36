// What a save, a replay and a link say about the rules and content that they were made with.
import type { Game } from '../games/game';
import { hashOf } from '../kernel/hash';
import { memoised } from '../kernel/memo';
import { playHashOf } from './play-hash';

/** The part of the setup that a file carries, if its game needs one. */
export const carriedSetupOf = memoised((game: Game) => {
  const setup = game.savedSetupSchema?.parse(game.setup);
  return { setupHash: setup && hashOf(setup), setup };
});

export const stampOf = memoised((game: Game) => ({
  rulesVersion: game.rulesVersion ?? game.simulation.rulesVersion,
  contentHash: playHashOf(game.isFixed ? game.recipe : Object.assign({}, game.setup, carriedSetupOf(game).setup)),
}));

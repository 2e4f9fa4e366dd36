import type { Recipe } from '../../../games/game';
import { SCENARIOS } from '../../../games/scenarios';
import { HARDER_DUEL } from '../ship/harder';

export interface QuickGame {
  name: string;
  blurb: string;
  recipe: Recipe;
}

/** These are offered above the cards instead. */
const STORY_SCENARIOS = ['voyage', 'tutorial', 'onmaa'];

/** The title screen's cards, in order. */
export const QUICK_GAMES: readonly QuickGame[] = [
  ...SCENARIOS.filter(({ id }) => !STORY_SCENARIOS.includes(id)).map(({ id, name, blurb }) => ({
    name,
    blurb,
    recipe: { scenario: id, options: {} },
  })),
  {
    name: 'Harder duel',
    blurb: 'The same ships, but the enemy fires every second. It will be close.',
    recipe: HARDER_DUEL,
  },
];

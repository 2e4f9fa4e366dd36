import type { Recipe } from '../../../games/game';
import { SCENARIOS } from '../../../games/scenarios';
import { HARDER_DUEL } from '../ship/harder';

export interface QuickGame {
  name: string;
  blurb: string;
  recipe: Recipe;
}

/** The title screen offers these itself. */
const ON_THE_TITLE = ['voyage', 'tutorial', 'classic'];

/** The cards, in order. */
export const QUICK_GAMES: readonly QuickGame[] = [
  ...SCENARIOS.filter(({ id }) => !ON_THE_TITLE.includes(id)).map(({ id, name, blurb }) => ({
    name,
    blurb,
    recipe: { scenario: id, options: {} },
  })),
  {
    name: 'Flight school',
    blurb: "Learn the ship's controls in three minutes.",
    recipe: { scenario: 'tutorial', options: { phase: 'first_flight' } },
  },
  {
    name: 'Harder duel',
    blurb: 'The classic duel, but the enemy fires every second. It will be close.',
    recipe: HARDER_DUEL,
  },
];

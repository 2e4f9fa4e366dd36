import type { Recipe } from '../../../games/game';

const HARDER_INTERVAL_SECONDS = 1;

export const HARDER_DUEL: Recipe = { scenario: 'classic', options: { enemyInterval: String(HARDER_INTERVAL_SECONDS) } };

export function isEasierDuel({ scenario, options }: Recipe): boolean {
  return scenario === HARDER_DUEL.scenario && Number(options.enemyInterval) > HARDER_INTERVAL_SECONDS;
}

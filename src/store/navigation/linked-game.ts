import type { Game } from '../../games/game';
import { loadGame, SCENARIOS } from '../../games/scenarios';

/** The game that an address names, with the player's packs. A game that ignores packs does not wait for them. */
export async function loadLinkedGame(scenario: string, options: Record<string, string>, seed = ''): Promise<Game> {
  if (SCENARIOS.some(({ id, ignoresPacks }) => ignoresPacks && id === scenario)) return loadGame({ scenario, options });
  // The daily voyage is the same for everyone.
  if (seed.startsWith('daily-') && (await import('../../games/daily')).dailyFrom(seed, options))
    return loadGame({ scenario, options });
  const packs = await (await import('../packs/packs')).activePackFiles();
  if (packs.length === 0) return loadGame({ scenario, options });
  return (await import('../../games/named')).loadNamedGame(scenario, options, packs);
}

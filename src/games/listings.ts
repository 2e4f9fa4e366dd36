import { readChoice } from './options';
import { loadGame, SCENARIOS } from './scenarios';

export interface Entry {
  id: string;
  name: string;
  description: string;
}

const LISTINGS = new Map<string, () => Promise<Entry[]>>([['scenarios', listScenarios]]);

export async function listEntries(what: string): Promise<Entry[]> {
  return LISTINGS.get(readChoice('list', what, [...LISTINGS.keys()]))?.() ?? [];
}

function listScenarios(): Promise<Entry[]> {
  return Promise.all(
    SCENARIOS.map(async ({ id, name, blurb }) => {
      const { options } = (await loadGame({ scenario: id, options: {} })).recipe;
      const defaults = Object.entries(options).map(([key, value]) => `${key}=${value}`);
      return { id, name, description: `${blurb} Options: ${defaults.join(', ')}`, options };
    }),
  );
}

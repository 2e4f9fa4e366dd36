import { HAZARD_FACTS } from '../sims/ship/hazards';
import { HAZARDS } from '../sims/ship/schema';
import { readChoice } from './options';
import { loadGame, SCENARIOS } from './scenarios';

export interface Entry {
  id: string;
  name: string;
  description: string;
}

const shipContent = async () => (await import('../content/ship-content')).SHIP_CONTENT;
const catalogue = async () => (await import('../content/ground-content')).CATALOGUE;

const LISTINGS = new Map<string, () => Promise<Entry[]>>([
  ['scenarios', listScenarios],
  ['ships', async () => (await shipContent()).ships],
  ['enemies', async () => (await shipContent()).enemies],
  ['weapons', async () => (await shipContent()).weapons],
  ['drones', async () => (await shipContent()).drones],
  ['species', async () => (await shipContent()).species],
  ['augments', async () => (await shipContent()).augments],
  ['events', listEvents],
  ['sectors', async () => (await import('../content/voyage-content')).SECTORS],
  ['monsters', async () => (await catalogue()).monsters],
  ['items', async () => (await catalogue()).items],
  ['abilities', async () => (await catalogue()).abilities],
  ['teams', async () => (await import('../content/hockey-content')).TEAMS],
  ['hazards', async () => HAZARDS.map((id) => ({ id, ...HAZARD_FACTS[id] }))],
]);

export async function listEntries(what: string): Promise<Entry[]> {
  return LISTINGS.get(readChoice('list', what, [...LISTINGS.keys()]))?.() ?? [];
}

async function listEvents(): Promise<Entry[]> {
  const { STORIES } = await import('../content/story-content');
  return STORIES.map(({ id, name, text }) => ({ id, name, description: text }));
}

function listScenarios(): Promise<Entry[]> {
  return Promise.all(
    SCENARIOS.map(async ({ id, name, blurb }) => {
      const { options } = (await loadGame({ scenario: id, options: {} })).recipe;
      const defaults = Object.entries(options).map(([key, value]) => (value === '' ? key : `${key}=${value}`));
      return {
        id,
        name,
        description: defaults.length > 0 ? `${blurb} Options: ${defaults.join(', ')}` : blurb,
        options,
      };
    }),
  );
}

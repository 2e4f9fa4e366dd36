// Finding a game by the id that somebody typed, among the base scenarios and those of the packs in use.
import { matchName } from '../content/nearest';
import type { Pack } from '../content/packs/read';
import type { PackScenario } from '../content/packs/schema';
import type { TextFile } from '../content/reader/text';
import type { Game } from './game';
import { readChoice } from './options';
import { openPacks } from './packs';
import { loadScenarioFile } from './scenario-file';
import { loadGame, SCENARIOS } from './scenarios';

export function scenariosIn(packs: readonly Pack[]): PackScenario[] {
  return packs.flatMap(({ lists }) => lists.scenarios);
}

function scenarioIds(packs: readonly Pack[]): string[] {
  return [...new Set([...SCENARIOS, ...scenariosIn(packs)].map(({ id }) => id))];
}

export async function loadNamedGame(typed: string, options: Record<string, string>, packs: TextFile[]): Promise<Game> {
  const opened = await openPacks(packs);
  const id = readChoice('scenario', typed, scenarioIds(opened));
  const own = scenariosIn(opened).find((scenario) => scenario.id === id);
  if (own?.kind === 'skirmish') {
    const { ship, enemy, hazard } = own;
    const unset = Object.entries({ ship, enemy, hazard }).filter(([key]) => !matchName(key, Object.keys(options)));
    return loadGame({ scenario: own.kind, options: { ...Object.fromEntries(unset), ...options }, packs });
  }
  // Options such as a depth or a team describe the base game, so asking for them reaches past a replacement.
  const isBaseWanted = Object.keys(options).length > 0 && SCENARIOS.some((scenario) => scenario.id === id);
  if (!own || isBaseWanted) return loadGame({ scenario: id, options, packs });
  const { id: _id, description: _description, ...body } = own;
  return loadScenarioFile({ name: id, text: JSON.stringify(body) }, options, packs);
}

import type { Packs } from '../content/packs/lists';
import { itemAt } from '../kernel/lists';
import type { Game, Recipe, ScenarioModule } from './game';
import { OptionReader, readChoice } from './options';
import { carried, openPacks } from './packs';

export interface Scenario {
  id: string;
  name: string;
  blurb: string;
  /** The `kind` of scenario file that it plays. */
  fileKind?: string;
  /** It brings its own content, which no pack changes. */
  ignoresPacks?: true;
  /** A game's rules and content load only when it is played. */
  load(): Promise<ScenarioModule>;
}

export const SCENARIOS: readonly Scenario[] = [
  {
    id: 'classic',
    name: 'Classic duel',
    blurb: 'One laser, eight bars of power, and an enemy that never lets up.',
    ignoresPacks: true,
    load: () => import('./scenarios/classic'),
  },
  {
    id: 'skirmish',
    name: 'Skirmish',
    blurb: 'Full ship combat: aim, vent, board and brace, against a captain who thinks.',
    load: () => import('./scenarios/skirmish'),
  },
  {
    id: 'boarding',
    name: 'Boarding action',
    blurb: 'Four crew, one room, and whatever lives in it. You can see what it means to do.',
    fileKind: 'tactics',
    load: () => import('./scenarios/boarding'),
  },
  {
    id: 'derelict',
    name: 'Derelict',
    blurb: 'Send a team to the vault of a dead ship. What they see from the door is not all there is.',
    fileKind: 'derelict',
    load: () => import('./scenarios/derelict'),
  },
  {
    id: 'hockey',
    name: 'Station hockey',
    blurb: 'Two teams play by themselves. Watch, or lean over the boards and coach.',
    fileKind: 'hockey',
    load: () => import('./scenarios/hockey'),
  },
  {
    id: 'onmaa',
    name: 'The battle of Onmaa',
    blurb: "The prologue's battle alone: hold the citadel until help comes.",
    ignoresPacks: true,
    load: () => import('./scenarios/onmaa'),
  },
  {
    id: 'tutorial',
    name: 'Prologue',
    blurb: 'A colony of pike and bow, a ship under its citadel, and an army coming for it.',
    ignoresPacks: true,
    load: () => import('./scenarios/prologue'),
  },
  {
    id: 'voyage',
    name: 'Voyage',
    blurb: "Five sectors with Tarn's fleet behind you, and one of his flagships at the end.",
    load: () => import('./scenarios/voyage'),
  },
];

function findScenario(typed: string): Scenario {
  const ids = SCENARIOS.map(({ id }) => id);
  return itemAt(SCENARIOS, ids.indexOf(readChoice('scenario', typed, ids)));
}

export async function loadGame(recipe: Recipe, beneath: Packs = []): Promise<Game> {
  const scenario = findScenario(recipe.scenario);
  const module = await scenario.load();
  const options = new OptionReader(recipe.options);
  const packs = scenario.ignoresPacks ? [] : await openPacks(recipe.packs);
  const setUp = (some: Packs, given = new OptionReader(recipe.options)) => module.setUp(given, [...beneath, ...some]);
  const setup = setUp(packs, options);
  options.rejectUnasked();
  const used = await carried(packs, setup, setUp);
  return { ...module.rulebook, setup, recipe: { scenario: scenario.id, options: options.resolved, ...used } };
}

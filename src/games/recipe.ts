// A recipe as saves, replays and links carry it, and the one way from there back to a game.
import * as z from 'zod/mini';
import type { Packs } from '../content/packs/lists';
import type { Game, Recipe } from './game';
import { loadScenarioFile } from './scenario-file';
import { loadGame } from './scenarios';

const textFileSchema = z.strictObject({ name: z.string(), text: z.string() });

export const recipeSchema = z.strictObject({
  scenario: z.string(),
  options: z.record(z.string(), z.string()),
  file: z.optional(textFileSchema),
  packs: z.optional(z.array(textFileSchema)),
}) satisfies z.ZodMiniType<Recipe>;

/** `beneath` is content that lies over the base game's, and under the recipe's own packs. */
export function loadRecipe(recipe: Recipe, beneath: Packs = []): Promise<Game> {
  const { file, options, packs } = recipe;
  return file ? loadScenarioFile(file, options, packs, beneath) : loadGame(recipe, beneath);
}

// A recipe as saves, replays and links carry it, and the one way from there back to a game.
import * as z from 'zod/mini';
import type { Game, Recipe } from './game';
import { loadScenarioFile } from './scenario-file';
import { loadGame } from './scenarios';

export const textFileSchema = z.strictObject({ name: z.string(), text: z.string() });

export const recipeSchema = z.strictObject({
  scenario: z.string(),
  options: z.record(z.string(), z.string()),
  file: z.optional(textFileSchema),
  packs: z.optional(z.array(textFileSchema)),
}) satisfies z.ZodMiniType<Recipe>;

export function loadRecipe(recipe: Recipe): Promise<Game> {
  return recipe.file ? loadScenarioFile(recipe.file, recipe.options, recipe.packs) : loadGame(recipe);
}

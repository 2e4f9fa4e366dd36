// From what a file says about its game back to that game, with the ships or teams that it was made with.
import * as z from 'zod/mini';
import { InputError } from '../content/input-error';
import type { JsonDocument } from '../content/reader/document';
import { Problem } from '../content/reader/problem';
import type { Game, Recipe } from '../games/game';
import { loadRecipe, recipeSchema } from '../games/recipe';
import { countSchema } from '../kernel/fields';
import { Misfit } from '../kernel/fit';
import { hashOf } from '../kernel/hash';
import { carriedSetupOf, stampOf } from './rules-stamp';

export const hashSchema = z.string().check(z.trim(), z.toLowerCase());

export const savedGameSchema = z.object({
  game: recipeSchema,
  setup: z.optional(z.unknown()),
  setupHash: z.optional(hashSchema),
  rulesVersion: countSchema,
  /** Null leaves it to `rulesVersion`. */
  contentHash: z.nullable(hashSchema),
});
export type SavedGame = z.infer<typeof savedGameSchema>;

export function loadTodaysGame({ game: recipe, setup }: SavedGame): Promise<Game> {
  // Today's ship may have fewer crew than were named for the saved one.
  return loadRecipe(recipe).catch((error: unknown) =>
    setup === undefined ? Promise.reject(error) : loadRecipe(withoutCrewNames(recipe)),
  );
}

export function withoutCrewNames({ options: { crew: _crew, ...options }, ...recipe }: Recipe): Recipe {
  return { ...recipe, options };
}

export function withSavedSetup(today: Game, { game: recipe, setup, setupHash }: SavedGame, file: JsonDocument): Game {
  if (setup === undefined || !today.savedSetupSchema) return today;
  const saved = file.read(z.object({ setup: today.savedSetupSchema })).setup;
  const hash = hashOf(saved);
  if (setupHash !== undefined && setupHash !== hash && setupHash !== hashOf(setup))
    throw file.errorFor(
      new Problem(['setupHash'], 'does not match the setup, so the file is damaged. Use another copy.'),
    );
  if (hash === carriedSetupOf(today).setupHash) return today;
  return { ...today, recipe, setup: Object.assign({}, today.setup, saved), today };
}

/** Why the file's commands would not play out the same today, or null if they would. */
export function otherRulesOf({ rulesVersion, contentHash }: SavedGame, game: Game): string | null {
  const ours = stampOf(game);
  if (rulesVersion !== ours.rulesVersion)
    return `its rules are version ${rulesVersion}, and these are ${ours.rulesVersion}`;
  return contentHash === null || contentHash === ours.contentHash ? null : 'its content is not the same as ours';
}

/** Throws a `Problem` at `path` unless the rules can play on from the state, in every game that it nests too. */
export function checkState({ simulation, setup }: Game, state: unknown, path: string[]): void {
  try {
    type Level = Pick<Game, 'simulation' | 'setup'> & { state: unknown };
    let level: Level | null | undefined = { simulation, setup, state };
    for (; level; level = level.simulation.inner?.(level.state)) level.simulation.checkFit?.(level.state, level.setup);
    simulation.summary(state, setup);
  } catch (error) {
    if (!(error instanceof Error) || error instanceof InputError) throw error;
    const cause =
      error instanceof Misfit ? error.message : `the rules cannot read it (${error.message.replace(/\.$/, '')})`;
    throw new Problem(path, `does not fit its game: ${cause}. The file or a pack in it was edited. Use another copy.`);
  }
}

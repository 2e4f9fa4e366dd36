import * as z from 'zod/mini';
import { InputError } from '../content/input-error';
import type { JsonDocument } from '../content/reader/document';
import { Problem } from '../content/reader/problem';
import type { Game, GameRun } from '../games/game';
import { loadRecipe, recipeSchema } from '../games/recipe';
import { countSchema } from '../kernel/fields';
import { logOf } from '../kernel/log';
import { randomStateSchema } from '../kernel/random';
import { hashRun } from '../kernel/run';
import { contentHashOf, SAVE_FORMAT, SAVE_VERSION } from './save-text';

export { saveText } from './save-text';

/** Enough to load the game, which says what the rest must look like. */
const leadSchema = z.object({ game: recipeSchema, rulesVersion: countSchema });

function saveSchemaFor(game: Game) {
  const moment = { t: countSchema, state: game.stateSchema, random: randomStateSchema };
  return z.strictObject({
    ...leadSchema.shape,
    ...moment,
    format: z.literal(SAVE_FORMAT),
    version: z.literal(SAVE_VERSION),
    contentHash: z.string(),
    seed: z.string(),
    hash: z.string(),
    origin: z.optional(z.strictObject({ ...moment, commandsBefore: countSchema })),
    commands: z.array(z.strictObject({ t: countSchema, command: game.commandSchema })),
  });
}

export async function readSave(document: JsonDocument): Promise<GameRun> {
  const lead = document.read(leadSchema);
  const game = await loadRecipe(lead.game).catch((error: unknown) => {
    throw error instanceof InputError ? document.errorFor(new Problem(['game'], error.message)) : error;
  });
  if (lead.rulesVersion > game.simulation.rulesVersion) {
    throw document.errorFor(new Problem(['rulesVersion'], 'saved under newer rules. Update Coldwake to open it.'));
  }
  const save = document.read(saveSchemaFor(game), ['$schema', 'crash']);
  const { seed, t, state, random, commands, hash } = save;
  if (hashRun({ state, random }) !== hash.trim().toLowerCase()) {
    throw document.errorFor(
      new Problem(['hash'], 'does not match the state, so the save is damaged. Use another copy.'),
    );
  }
  const isRebalanced =
    lead.rulesVersion < game.simulation.rulesVersion || save.contentHash.trim().toLowerCase() !== contentHashOf(game);
  const origin = isRebalanced ? structuredClone({ t, state, random, commandsBefore: commands.length }) : save.origin;
  return { game, seed, t, state, random, commands: logOf(commands), events: null, ...(origin && { origin }) };
}

import * as z from 'zod/mini';
import { InputError } from '../content/input-error';
import type { JsonDocument } from '../content/reader/document';
import { Problem } from '../content/reader/problem';
import type { Game, GameRun } from '../games/game';
import { loadScenarioFile } from '../games/scenario-file';
import { loadGame } from '../games/scenarios';
import { countSchema } from '../kernel/fields';
import { hashOf } from '../kernel/hash';
import { entriesOf, logOf } from '../kernel/log';
import { randomStateSchema } from '../kernel/random';
import { hashRun } from '../kernel/run';

export const SAVE_FORMAT = 'coldwake-save';
export const SAVE_VERSION = 1;

const recipeSchema = z.strictObject({
  scenario: z.string(),
  options: z.record(z.string(), z.string()),
  file: z.optional(z.strictObject({ name: z.string(), text: z.string() })),
});

/** Enough to load the game, which says what the rest must look like. */
const leadSchema = z.object({ game: recipeSchema, rulesVersion: countSchema });

function saveSchemaFor(game: Game) {
  return z.strictObject({
    ...leadSchema.shape,
    format: z.literal(SAVE_FORMAT),
    version: z.literal(SAVE_VERSION),
    contentHash: z.string(),
    seed: z.string(),
    t: countSchema,
    hash: z.string(),
    state: game.stateSchema,
    random: randomStateSchema,
    commands: z.array(z.strictObject({ t: countSchema, command: game.commandSchema })),
  });
}
type Save = z.infer<ReturnType<typeof saveSchemaFor>>;

export function saveText(run: GameRun): string {
  const { game, seed, t, state, random } = run;
  const save: Save = {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    game: game.recipe,
    rulesVersion: game.simulation.rulesVersion,
    contentHash: hashOf(game.setup),
    seed,
    t,
    hash: hashRun(run),
    state,
    random,
    commands: entriesOf(run.commands),
  };
  return `${JSON.stringify(save)}\n`;
}

export async function readSave(document: JsonDocument): Promise<GameRun> {
  const lead = document.read(leadSchema);
  const { file, options } = lead.game;
  const game = await (file ? loadScenarioFile(file, options) : loadGame(lead.game)).catch((error: unknown) => {
    throw error instanceof InputError ? document.errorFor(new Problem(['game'], error.message)) : error;
  });
  if (lead.rulesVersion > game.simulation.rulesVersion) {
    throw document.errorFor(new Problem(['rulesVersion'], 'saved under newer rules. Update Coldwake to open it.'));
  }
  const { seed, t, state, random, commands, hash } = document.read(saveSchemaFor(game), ['$schema']);
  if (hashRun({ state, random }) !== hash.trim().toLowerCase()) {
    throw document.errorFor(
      new Problem(['hash'], 'does not match the state, so the save is damaged. Use another copy.'),
    );
  }
  return { game, seed, t, state, random, commands: logOf(commands), events: null };
}

import * as z from 'zod/mini';
import { InputError } from '../content/input-error';
import type { JsonDocument } from '../content/reader/document';
import { Problem } from '../content/reader/problem';
import type { Game, GameRun } from '../games/game';
import { countSchema } from '../kernel/fields';
import { hashOf } from '../kernel/hash';
import { logOf } from '../kernel/log';
import { randomStateSchema } from '../kernel/random';
import { hashRun } from '../kernel/run';
import { stampOf } from './rules-stamp';
import { checkState, hashSchema, loadTodaysGame, otherRulesOf, savedGameSchema, withSavedSetup } from './saved-game';

export { saveText } from './save-text';

/** Events have no schema, so the hash vouches for them. It is of their text, which parsing must not reorder. */
const logSchema = z.object({
  hash: hashSchema,
  events: z.array(z.object({ t: countSchema, event: z.custom<{ kind: string }>() })),
});

function saveSchemaFor(game: Game) {
  const moment = { t: countSchema, state: game.stateSchema, random: randomStateSchema };
  return z.strictObject({
    ...savedGameSchema.shape,
    ...moment,
    seed: z.string(),
    hash: hashSchema,
    origin: z.optional(z.strictObject({ ...moment, commandsBefore: countSchema })),
    log: z.optional(z.unknown()),
    commands: z.array(z.strictObject({ t: countSchema, command: game.commandSchema })),
  });
}

export async function readSave(document: JsonDocument): Promise<GameRun> {
  const saved = document.read(savedGameSchema);
  const today = await loadTodaysGame(saved).catch((error: unknown) => {
    throw error instanceof InputError ? document.errorFor(new Problem(['game'], error.message)) : error;
  });
  if (saved.rulesVersion > stampOf(today).rulesVersion) {
    throw document.errorFor(new Problem(['rulesVersion'], 'saved under newer rules. Update Coldwake to open it.'));
  }
  const game = withSavedSetup(today, saved, document);
  const save = document.read(saveSchemaFor(game), ['$schema', 'format', 'version', 'crash']);
  const { seed, t, state, random, commands } = save;
  document.locating(() => {
    if (hashRun(save) !== save.hash)
      throw new Problem(['hash'], 'does not match the state, so the save is damaged. Use another copy.');
    checkState(game, state, ['state']);
  });
  const isRebalanced = otherRulesOf(saved, game) !== null;
  const origin = isRebalanced ? structuredClone({ t, state, random, commandsBefore: commands.length }) : save.origin;
  if (origin && !isRebalanced) document.locating(() => checkState(game, origin.state, ['origin', 'state']));
  const events = saved.rulesVersion === stampOf(game).rulesVersion ? eventsIn(save.log) : null;
  return { game, seed, t, state, random, commands: logOf(commands), events, ...(origin && { origin }) };
}

/** A damaged log is left out, since the game is whole without it. */
function eventsIn(log: unknown): GameRun['events'] {
  const { hash, events = [] } = logSchema.safeParse(log).data ?? {};
  if (hashOf(JSON.stringify(events)) !== hash) return null;
  return logOf(events.map((logged, index) => ({ sequence: index + 1, ...logged })));
}

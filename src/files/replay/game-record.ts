// What a replay file and a link have in common: enough to play a game again, and how it came out.
import * as z from 'zod/mini';
import { InputError } from '../../content/input-error';
import type { JsonDocument } from '../../content/reader/document';
import type { Game, GameRun } from '../../games/game';
import { resultOf } from '../../games/play';
import { beginningOf, Timeline } from '../../games/replay/timeline';
import { OUTCOMES } from '../../kernel/contract';
import { countSchema } from '../../kernel/fields';
import { entriesOf } from '../../kernel/log';
import { randomStateSchema } from '../../kernel/random';
import { summaryOf } from '../../kernel/run';
import { playHashOf, playHashOfRun } from '../play-hash';
import { carriedSetupOf, stampOf } from '../rules-stamp';
import { checkState, hashSchema, loadTodaysGame, otherRulesOf, savedGameSchema, withSavedSetup } from '../saved-game';

/** Whatever depends on the rules is left unread, so that a record from any rules fits. */
export const gameRecordSchema = z.strictObject({
  ...savedGameSchema.shape,
  seed: z.string(),
  result: z.strictObject({
    t: countSchema,
    outcome: z.enum([...OUTCOMES, 'unfinished']),
    /** For the player, where `outcome` is not: a match's is the home team's. */
    verdict: z.optional(z.string()),
    headline: z.string(),
    hash: hashSchema,
    /** Of the state without its words, which a later version may have changed. */
    playHash: z.optional(hashSchema),
  }),
  origin: z.optional(z.unknown()),
  commands: z.array(z.unknown()),
});
export type GameRecord = z.infer<typeof gameRecordSchema>;

export function gameRecordOf(run: GameRun): GameRecord {
  const { game, seed, origin } = run;
  const { t, outcome, summary, hash } = resultOf(run);
  return {
    game: game.recipe,
    // A link must be short, so it leaves out a setup that is today's.
    ...(game.today && carriedSetupOf(game)),
    ...stampOf(game),
    seed,
    result: {
      t,
      outcome,
      verdict: game.verdict?.(summary),
      headline: game.headline(summary),
      hash,
      playHash: endHashOf(run),
    },
    ...(origin && { origin: { t: origin.t, state: origin.state, random: origin.random } }),
    commands: entriesOf(run.commands, origin?.commandsBefore),
  };
}

/** A fixed game's state may gain fields for the sake of other games, so it goes by its rolls and its headline. */
function endHashOf(run: GameRun): string {
  return run.game.isFixed ? playHashOf([run.random, run.game.headline(summaryOf(run))]) : playHashOfRun(run);
}

export function isResult(run: GameRun, { outcome, verdict, headline, playHash }: GameRecord['result']): boolean {
  const played = resultOf(run);
  const isSame = playHash ? endHashOf(run) === playHash : run.game.headline(played.summary) === headline;
  const isVerdictTrue = verdict === undefined || verdict === run.game.verdict?.(played.summary);
  return isSame && isVerdictTrue && played.outcome === outcome;
}

/** A record's game, as today's rules find it. `otherRules` says what differs, and there may then be no game at all. */
export type RecordedGame = { game: Game; otherRules: null } | { game: Game | null; otherRules: string };

export async function loadRecordedGame(record: GameRecord, document: JsonDocument): Promise<RecordedGame> {
  try {
    const game = withSavedSetup(await loadTodaysGame(record), record, document);
    const otherRules = otherRulesOf(record, game);
    return otherRules === null ? { game, otherRules: null } : { game, otherRules };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { game: null, otherRules: `its game cannot be set up here: ${error.message.replace(/\.$/, '')}` };
  }
}

/** Reads what `gameRecordSchema` left, once the rules are known to be the same. The `ignoredKeys` need no second reading. */
export function readTimeline(
  document: JsonDocument,
  record: GameRecord,
  game: Game,
  ignoredKeys: string[] = [],
): Timeline {
  const playedSchema = z.object({
    origin: z.optional(z.strictObject({ t: countSchema, state: game.stateSchema, random: randomStateSchema })),
    commands: z.array(z.strictObject({ t: countSchema, command: game.commandSchema })),
  });
  const { origin, commands } = document.read(playedSchema, ignoredKeys);
  if (origin) document.locating(() => checkState(game, origin.state, ['origin', 'state']));
  const start = {
    game,
    seed: record.seed,
    commands: null,
    ...(origin && { origin: { ...origin, commandsBefore: 0 } }),
  };
  return new Timeline(beginningOf(start), commands, record.result.t);
}

// A save as the browser keeps it: the text of a save file, under a label that lists can show without loading its game.
import * as z from 'zod/mini';
import { InputError } from '../../content/input-error';
import { migrated, type Migrations, newestVersion, type Stored } from '../../files/migrations';
import type { GameRun } from '../../games/game';
import { isOutcome } from '../../kernel/contract';
import { statusOf, summaryOf } from '../../kernel/run';
import { capitalised } from '../../kernel/words';
import { savePieces } from './pieces';
import type { Slot } from './slots';

const MIGRATIONS: Migrations = [];
const VERSION = newestVersion(MIGRATIONS);

/** Long games were once kept with a Blob. */
export const piecesSchema = z.array(z.union([z.string(), z.instanceof(Blob)]));

const presentationSchema = z.object({
  speed: z.number().check(z.positive()),
  view: z.record(
    z.string(),
    z.object({ place: z.string(), value: z.union([z.string(), z.number(), z.boolean(), z.null()]) }),
  ),
});

const recordSchema = z.object({
  version: z.literal(VERSION),
  slot: z.string(),
  address: z.string(),
  scenario: z.string(),
  standing: z.string(),
  savedAt: z.string(),
  isOver: z.boolean(),
  pieces: piecesSchema,
  /** The game opens as well without it. */
  presentation: z.catch(z.optional(presentationSchema), undefined),
});
export type SaveRecord = z.infer<typeof recordSchema>;

export function recordOf(run: GameRun, { id, address }: Slot): SaveRecord {
  return {
    version: VERSION,
    slot: id,
    address,
    scenario: run.game.recipe.scenario,
    standing: standingOf(run),
    savedAt: new Date().toISOString(),
    isOver: isOutcome(statusOf(run)),
    pieces: savePieces(run),
  };
}

export function readRecord(stored: Stored = {}): SaveRecord | InputError {
  if (Number(stored.version) > VERSION) return new InputError('It is from a newer Coldwake. Update to open it.');
  return recordSchema.safeParse(migrated(stored, MIGRATIONS)).data ?? new InputError('Its record is damaged.');
}

/** Where the game stands, in a line. */
export function standingOf(run: GameRun): string {
  return capitalised(run.game.headline(summaryOf(run)).replaceAll('_', ' '));
}

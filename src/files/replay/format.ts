import * as z from 'zod/mini';
import { countSchema } from '../../kernel/fields';
import { hashOf } from '../../kernel/hash';
import { randomStateSchema } from '../../kernel/random';
import type { TimedCommand } from '../../kernel/run';
import { hashSchema } from '../saved-game';
import { gameRecordSchema } from './game-record';

const checkpointSchema = z.strictObject({
  t: countSchema,
  /** How many commands and events there have been. */
  commands: countSchema,
  events: countSchema,
  /** Of the commands since the last checkpoint, because a changed one may leave no trace in the state. */
  commandsHash: hashSchema,
  hash: hashSchema,
  headline: z.string(),
  state: z.unknown(),
  random: randomStateSchema,
});
export type Checkpoint = z.infer<typeof checkpointSchema>;

export const replayFileSchema = z.strictObject({
  ...gameRecordSchema.shape,
  checkpoints: z.array(checkpointSchema).check(z.minLength(1)),
  events: z.array(z.looseObject({ t: countSchema, kind: z.string() })),
});
export type ReplayFile = z.infer<typeof replayFileSchema>;

/** The hash of a value as a file would hold it. */
export function writtenHash(value: unknown): string {
  return hashOf(JSON.parse(JSON.stringify(value)));
}

/** Reading a command may tidy it, so it is hashed as it will be read. */
export function commandsHash(commands: readonly TimedCommand[], schema: z.ZodMiniType): string {
  return writtenHash(commands.map(({ t, command }) => [t, schema.safeParse(command).data ?? command]));
}

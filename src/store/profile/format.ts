// The profile as it is stored. It lists what was done, and progress.ts works out what that has earned.
import * as z from 'zod/mini';
import { InputError } from '../../content/input-error';
import { migrated, type Migrations, newestVersion } from '../../files/migrations';
import { OUTCOMES } from '../../kernel/contract';

const MIGRATIONS: Migrations = [];
const VERSION = newestVersion(MIGRATIONS);

const ids = z.array(z.string());
const count = z.int().check(z.minimum(0));

export const metSchema = z.object({ events: ids, enemies: ids, augments: ids, flags: ids });
export const featsSchema = z.array(z.object({ id: z.string(), progress: z.number(), isEarned: z.boolean() }));

const goalSchema = z.object({
  kind: z.enum(['feat', 'ship', 'rank']),
  id: z.string(),
  progress: z.number(),
  goal: z.number(),
});
/** Something still to earn. */
export type Goal = z.infer<typeof goalSchema>;

const newsSchema = z.object({ ships: ids, feats: ids, rank: z.nullable(count), nearest: z.nullable(goalSchema) });
/** What a voyage opened. It is kept, so that its end screen never changes and nothing is ever locked again. */
export type News = z.infer<typeof newsSchema>;

const resultSchema = z.object({ outcome: z.enum(OUTCOMES), sector: count, score: z.number() });

const voyageSchema = z.object({
  id: z.string(),
  endedAt: z.string(),
  ship: z.string(),
  shipName: z.string(),
  difficulty: z.string(),
  rank: count,
  ...resultSchema.shape,
  /** One that is known only from the list of past voyages has none. */
  details: z.optional(
    z.object({
      /** A hash of its seed and options. */
      start: z.string(),
      /** It was played on from a file or a backup. */
      isCopy: z.boolean(),
      ending: z.string(),
      met: metSchema,
      feats: featsSchema,
      /** Null if it is another ending of a voyage that has already counted. */
      news: z.nullable(newsSchema),
    }),
  ),
});
export type LoggedVoyage = z.infer<typeof voyageSchema>;

const dailyTrySchema = z.object({
  date: z.iso.date(),
  beganAt: z.string(),
  shipName: z.string(),
  ruleNames: ids,
  /** Where it is being played. Null once it has ended or been started again. */
  slot: z.nullable(z.string()),
  /** `voyage` is the id of its entry among the voyages. */
  result: z.nullable(z.object({ voyage: z.string(), ...resultSchema.shape })),
});
/** A day's first try at the daily voyage. */
export type DailyTry = z.infer<typeof dailyTrySchema>;

const profileSchema = z.object({
  version: z.literal(VERSION),
  /** Oldest first. */
  voyages: z.array(voyageSchema),
  dailies: z.array(dailyTrySchema),
});
export type Profile = z.infer<typeof profileSchema>;

export const EMPTY_PROFILE: Profile = { version: VERSION, voyages: [], dailies: [] };

/** The error's message completes "The profile…". */
export function parseProfile(stored: unknown): Profile | InputError {
  const record = z.looseObject({}).safeParse(stored).data ?? {};
  if (Number(record.version) > VERSION) return new InputError('is from a newer Coldwake');
  return profileSchema.safeParse(migrated(record, MIGRATIONS)).data ?? new InputError('is damaged');
}

/** All that either knows. Of two tries at one daily voyage, the one that began first stands. */
export function mergedProfiles(here: Profile, other: Profile): Profile {
  const voyages = new Map(here.voyages.map((voyage) => [voyage.id, voyage]));
  for (const voyage of other.voyages) {
    const known = voyages.get(voyage.id);
    if (!known || (!known.details && voyage.details)) voyages.set(voyage.id, voyage);
  }
  const dailies = new Map(here.dailies.map((daily) => [daily.date, daily]));
  for (const daily of other.dailies) {
    const known = dailies.get(daily.date);
    const isFurtherOn = known?.beganAt === daily.beganAt && !known.result && daily.slot === null;
    if (!known || daily.beganAt < known.beganAt || isFurtherOn) dailies.set(daily.date, daily);
  }
  return {
    ...here,
    voyages: [...voyages.values()].toSorted((a, b) => a.endedAt.localeCompare(b.endedAt)),
    dailies: [...dailies.values()],
  };
}

import { useEffect } from 'react';
import * as z from 'zod/mini';
import { create } from 'zustand';
import { migrated, type Migrations, newestVersion } from '../../files/migrations';
import type { GameRun } from '../../games/game';
import { OUTCOMES } from '../../kernel/contract';
import { hashRun, summaryOf } from '../../kernel/run';
import { inTable, noneIfForbidden, storageTrouble } from '../saves/database';

const MIGRATIONS: Migrations = [];

const endingSchema = z.object({ outcome: z.enum(OUTCOMES), score: z.number(), verdict: z.string() });
const placeSchema = z.object({ difficulty: z.string(), rank: z.optional(z.number()), sector: z.number() });
const endedSchema = z.object({ ...placeSchema.shape, ship: z.object({ name: z.string() }), ending: endingSchema });

const pastRunSchema = z.object({
  ...placeSchema.shape,
  ...endingSchema.shape,
  endedAt: z.string(),
  seed: z.string(),
  ship: z.string(),
});
export type PastRun = z.infer<typeof pastRunSchema>;

interface Kept {
  runs: PastRun[];
  /** Why they could not be read, the last time. */
  failure: string | null;
}

const useKept = create<Kept>(() => ({ runs: [], failure: null }));

/** The voyages that have ended, newest first. */
export function usePastRuns(): Kept {
  useEffect(() => void readPastRuns(), []);
  return useKept();
}

/** The same ending is recorded once, however often it is reached. */
export async function recordPastRun(run: GameRun): Promise<void> {
  const { ship, ending, ...place } = endedSchema.parse(summaryOf(run));
  const pastRun: PastRun = { endedAt: new Date().toISOString(), seed: run.seed, ship: ship.name, ...place, ...ending };
  const key = hashRun(run);
  await inTable('pastRuns', 'readwrite', async (table) => {
    if (await table.getKey(key)) return;
    await table.put({ version: newestVersion(MIGRATIONS), ...pastRun }, key);
  });
  await readPastRuns();
}

/** A record that cannot be read is left where it is, and out of the list. */
export async function storedPastRuns(): Promise<PastRun[]> {
  const stored = await inTable('pastRuns', 'readonly', (table) => table.getAll()).catch(noneIfForbidden);
  return stored.flatMap((record) => pastRunSchema.safeParse(migrated(record, MIGRATIONS)).data ?? []);
}

export async function readPastRuns(): Promise<void> {
  try {
    const runs = await storedPastRuns();
    useKept.setState({ runs: runs.toSorted((a, b) => b.endedAt.localeCompare(a.endedAt)), failure: null });
  } catch (error) {
    useKept.setState({ failure: storageTrouble(error) });
  }
}

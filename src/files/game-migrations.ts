// Saves, replays and links hold the same things, so they share their versions. Each step is kept for good.
import type { JsonDocument } from '../content/reader/document';
import * as z from 'zod/mini';
import type { Stored } from './migrations';

/** Each loads only for a file that needs it. The first turns version 1 into version 2. */
const MIGRATIONS = [async (older: Stored) => (await import('./version-1/migrate')).fromVersion1(older)];

export async function upToDate(document: JsonDocument, version: number): Promise<JsonDocument> {
  if (version > MIGRATIONS.length) return document;
  let stored: Stored = z.looseObject({}).parse(document.value);
  for (const migrate of MIGRATIONS.slice(version - 1)) stored = await migrate(stored);
  return document.migrated(stored);
}

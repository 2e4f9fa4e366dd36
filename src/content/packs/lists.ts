// The one way that content is loaded: the base list of a kind, and then each pack's list on top of it.
import * as z from 'zod/mini';
import type { Kind, Lists } from './schema';

export type Packs = readonly { lists: Lists }[];

/** An entry with a known id takes the place of the old one, and any other goes at the end. */
export function contentList<Entry extends { id: string }>(
  schema: z.ZodMiniType<Entry>,
  base: unknown,
  listIn: (lists: Lists) => Entry[],
): (packs: Packs) => Entry[] {
  const baseEntries = z.array(schema).parse(base);
  return (packs) => {
    const entries = [baseEntries, ...packs.map(({ lists }) => listIn(lists))].flat();
    return [...new Map(entries.map((entry) => [entry.id, entry])).values()];
  };
}

export function isFromPack(packs: Packs, kind: Kind, id: string): boolean {
  return packs.some(({ lists }) => lists[kind].some((entry) => entry.id === id));
}

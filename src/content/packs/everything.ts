import { catalogueWith } from '../ground-content';
import { teamsWith } from '../hockey-content';
import { shipContentWith } from '../ship-content';
import { eventsWith } from '../event-content';
import { flagshipsWith } from '../flagship-content';
import { sectorsWith } from '../voyage-content';
import { KINDS, type Kind, type Lists } from './schema';
import type { Packs } from './lists';

/** By `kind` of scenario, the base one that a pack's may replace. The rest tell a fixed story, or span many games. */
export const REPLACEABLE_SCENARIOS = {
  skirmish: 'skirmish',
  tactics: 'boarding',
  derelict: 'derelict',
  hockey: 'hockey',
} as const;
export const FIXED_SCENARIOS = ['classic', 'onmaa', 'tutorial', 'voyage'];

/** All the content at once. A game loads only the part that it plays with. */
export function everythingWith(packs: Packs): Lists {
  return {
    ...shipContentWith(packs),
    ...catalogueWith(packs),
    events: eventsWith(packs),
    flagships: flagshipsWith(packs),
    sectors: sectorsWith(packs),
    teams: teamsWith(packs),
    scenarios: packs.flatMap(({ lists }) => lists.scenarios),
  };
}

const BASE = everythingWith([]);

export function isBaseId(kind: Kind, id: string): boolean {
  if (kind === 'scenarios') return Object.values<string>(REPLACEABLE_SCENARIOS).includes(id);
  return BASE[kind].some((entry) => entry.id === id);
}

export interface Change {
  kind: Kind;
  /** By name. */
  added: string[];
  replaced: string[];
}

export function changesBy(lists: Lists): Change[] {
  return KINDS.filter((kind) => lists[kind].length > 0).map((kind) => {
    const names = (replaces: boolean) =>
      lists[kind].flatMap(({ id, name }) => (isBaseId(kind, id) === replaces ? name : []));
    return { kind, added: names(false), replaced: names(true) };
  });
}

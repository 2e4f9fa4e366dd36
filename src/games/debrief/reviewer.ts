// What a simulation says of itself to be debriefed. It reads summaries and events, so it shows nothing unseen.
import type { Message } from '../../kernel/contract';
import { sumOf } from '../../kernel/lists';

export interface GraphLine<Summary = unknown> {
  name: string;
  tone: 'ours' | 'theirs' | 'power' | 'warn';
  read(summary: Summary): number;
}

export interface Graph<Summary = unknown> {
  title: string;
  /** Each line gets a strip of its own, where they would otherwise lie on one another. */
  inLanes?: boolean;
  lines: GraphLine<Summary>[];
}

/** Something to be added up by source. */
export interface Entry {
  ledger: string;
  source: string;
  amount: number;
  /** How bad it is for the player. The worst stretch is the one with the most. */
  harm: number;
}

export interface Ledger {
  title: string;
  total: number;
  /** Done to the player, and not by them. */
  isHarm: boolean;
  /** Largest first. */
  sources: { name: string; amount: number }[];
}

/** Follows one fight from its start, and may remember what it likes. */
interface Watcher<Summary = unknown, Event = Message> {
  graphs: Graph<Summary>[];
  /** Sees every sample, in order, after the events that led to it. */
  see?(summary: Summary): void;
  hear(event: Event): Entry[];
  /** Why it went as it did, in a sentence or two. */
  explain(ledgers: Ledger[]): string;
}

export interface Reviewer<Setup = unknown, Summary = unknown, Event = Message> {
  unit: 'second' | 'round' | 'turn';
  stepsPerSample: number;
  /** The span in which the most harm is looked for. */
  stretch: { name: string; steps: number };
  /** The ledgers' titles, in order. */
  ledgers: readonly string[];
  /** In `unit`s, for a game whose own clock is not its count of steps. */
  clock?(summary: Summary): number;
  /** `last` is how the fight ended. */
  watch(setup: Setup, last: Summary): Watcher<Summary, Event>;
}

/** Those with nothing in them are left out. */
export function ledgersOf(titles: readonly string[], entries: readonly Entry[]): Ledger[] {
  return titles.flatMap((title) => {
    const sums = new Map<string, number>();
    for (const { ledger, source, amount } of entries)
      if (ledger === title && amount > 0) sums.set(source, (sums.get(source) ?? 0) + amount);
    const sources = Array.from(sums, ([name, amount]) => ({ name, amount })).toSorted((a, b) => b.amount - a.amount);
    const isHarm = entries.some(({ ledger, harm }) => ledger === title && harm > 0);
    return sources.length > 0 ? { title, isHarm, total: sumOf(sources, ({ amount }) => amount), sources } : [];
  });
}

/** The largest source in a ledger, and the ledger's total. */
export function largestOf(ledgers: Ledger[], title: string): { name: string; amount: number; total: number } | null {
  const ledger = ledgers.find((each) => each.title === title);
  const chief = ledger?.sources[0];
  return ledger && chief ? { ...chief, total: ledger.total } : null;
}

/** "12 of the 30", or "all 30". */
export function partOf(amount: number, total: number): string {
  return amount < total ? `${amount} of the ${total}` : total === 1 ? 'the 1' : `all ${total}`;
}

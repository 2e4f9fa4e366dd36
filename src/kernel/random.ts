import alea from 'seedrandom/lib/alea.js';
import * as z from 'zod/mini';
import { itemAt, sumOf } from './lists';

export const randomStateSchema = z.strictObject({ c: z.number(), s0: z.number(), s1: z.number(), s2: z.number() });
export type RandomState = z.infer<typeof randomStateSchema>;

/** A seeded stream. It keeps `state` up to date, so the stream can be saved between any two draws. */
export class Random {
  readonly state: RandomState;
  // Made on the first draw: most steps of most games draw nothing.
  #generator: ReturnType<typeof resume> | null = null;

  constructor(state: RandomState) {
    this.state = state;
  }

  static fromSeed(seed: string): Random {
    return new Random(alea(seed, { state: true }).state());
  }

  /** At least 0, and less than 1. */
  next(): number {
    this.#generator ??= resume(this.state);
    const value = this.#generator();
    Object.assign(this.state, this.#generator.state());
    return value;
  }

  /** A sure thing, either way, draws nothing. */
  chance(percent: number): boolean {
    return percent > 0 && (percent >= 100 || this.next() * 100 < percent);
  }

  /** A whole number, both ends included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return itemAt(items, this.between(0, items.length - 1));
  }

  /** Undefined if nothing has any weight. */
  weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item | undefined {
    let left = this.next() * sumOf(items, weightOf);
    return items.find((item) => (left -= weightOf(item)) < 0);
  }
}

function resume(state: RandomState) {
  return alea('', { state });
}

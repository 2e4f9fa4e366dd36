import { OUTCOMES } from '../kernel/contract';
import type { Rulebook } from './game';
import type { Result } from './play';

export const Z_95 = 1.96;
const ENDINGS = [...OUTCOMES, 'unfinished'] as const;

export interface Rate {
  count: number;
  rate: number;
  /** The 95% interval. */
  low: number;
  high: number;
}

export interface Totals {
  kind: 'totals';
  seed: string;
  runs: number;
  meanT: number;
  outcomes: Record<string, Rate>;
  /** The game's own. Null where there was nothing to count. */
  figures: Record<string, number | null>;
}

/** Wilson's interval, which stays honest at 0% and 100%. */
export function rateOf(count: number, runs: number): Rate {
  if (runs === 0) return { count, rate: 0, low: 0, high: 1 };
  const rate = count / runs;
  const weight = (Z_95 * Z_95) / runs;
  const middle = (rate + weight / 2) / (1 + weight);
  const spread = Math.sqrt(weight * rate * (1 - rate) + (weight * weight) / 4) / (1 + weight);
  return { count, rate, low: count === 0 ? 0 : middle - spread, high: count === runs ? 1 : middle + spread };
}

/** Adds results up as they come, so that a batch of any size needs no more memory than one run. */
export class Tally {
  runs = 0;
  #steps = 0;
  readonly #counts = new Map<Result['outcome'], number>();

  readonly #sums = new Map<string, [number, number]>();
  readonly #rulebook: Rulebook;

  constructor(rulebook: Rulebook) {
    this.#rulebook = rulebook;
  }

  add({ t, outcome, summary }: Result): void {
    for (const [name, [top, bottom]] of Object.entries(this.#rulebook.ratios?.(summary) ?? {})) {
      const [tops, bottoms] = this.#sums.get(name) ?? [0, 0];
      this.#sums.set(name, [tops + top, bottoms + bottom]);
    }
    this.runs += 1;
    this.#steps += t;
    this.#counts.set(outcome, (this.#counts.get(outcome) ?? 0) + 1);
  }

  totals(seed: string): Totals {
    const { runs } = this;
    const outcomes = Object.fromEntries(ENDINGS.map((ending) => [ending, rateOf(this.#counts.get(ending) ?? 0, runs)]));
    const figures = Object.fromEntries(
      Array.from(this.#sums, ([name, [top, bottom]]) => [name, bottom ? top / bottom : null]),
    );
    return { kind: 'totals', seed, runs, meanT: this.#steps / Math.max(runs, 1), outcomes, figures };
  }
}

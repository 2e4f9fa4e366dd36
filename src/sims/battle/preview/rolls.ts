// A preview never sees the game's random stream. It tries the ways that the rolls could fall instead.
import { Random } from '../../../kernel/random';

const NO_STREAM = { c: 0, s0: 0, s1: 0, s2: 0 };

/** Each roll that is not a sure thing falls as it is told to, by its number. */
export class FixedRolls extends Random {
  made = 0;
  readonly #succeeds: (roll: number) => boolean;

  constructor(succeeds: (roll: number) => boolean) {
    super({ ...NO_STREAM });
    this.#succeeds = succeeds;
  }

  override chance(percent: number): boolean {
    return percent > 0 && (percent >= 100 || this.#succeeds(this.made++));
  }
}

/**
 * Plays once for each way that the rolls can fall, from the fewest failures to the most. If there are more than
 * `most` ways, the unlikeliest are left out, but never the last, in which every roll fails.
 */
export function everyWay<Result>(most: number, play: (random: Random) => Result): Result[] {
  const results: Result[] = [];
  const failures: number[][] = [[]];
  for (const failed of failures) {
    if (results.length > 0 && results.length >= most - 1) return [...results, play(new FixedRolls(() => false))];
    const rolls = new FixedRolls((roll) => !failed.includes(roll));
    results.push(play(rolls));
    for (let roll = (failed.at(-1) ?? -1) + 1; roll < rolls.made; roll++) failures.push([...failed, roll]);
  }
  return results;
}

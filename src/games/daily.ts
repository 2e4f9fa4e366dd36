// The daily voyage: a ship, two rule changes and a seed, all from the date.
import { DAILY_RULES } from '../content/rule-content';
import { SHIP_CONTENT } from '../content/ship-content';
import { Random } from '../kernel/random';

/** `YYYY-MM-DD`, by UTC. */
export function today(): string {
  return new Date().toISOString().slice(0, 'YYYY-MM-DD'.length);
}

export function dailyOn(date: string) {
  const seed = `daily-${date}`;
  const random = Random.fromSeed(`${seed} plan`);
  const ship = random.pick(SHIP_CONTENT.ships);
  const first = random.pick(DAILY_RULES);
  const rules = [first, random.pick(DAILY_RULES.filter((rule) => rule !== first))];
  const options = { ship: ship.id, difficulty: 'normal', rules: rules.map(({ id }) => id).join(',') };
  return { date, seed, ship, rules, options };
}
export type Daily = ReturnType<typeof dailyOn>;

/** The daily voyage that a seed and options are, if they are one. Its seed with another ship is an ordinary voyage. */
export function dailyFrom(seed: string, options: Record<string, string>): Daily | null {
  const date = /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];
  const daily = date === undefined ? null : dailyOn(date);
  return daily && Object.entries(daily.options).every(([name, value]) => options[name] === value) ? daily : null;
}

// What a choice in an event is worth in scrap, at store prices, in the middle of a voyage.
import { CATALOGUE } from '../../src/content/ground-content';
import { SHIP_CONTENT } from '../../src/content/ship-content';
import { barPrice, priceOf, SUPPLY_PRICES } from '../../src/sims/voyage/store/catalogue';

/** The scrap for a win. */
export const PAY = 40;
export const SALVAGE = { small: PAY / 2, fair: PAY, rich: PAY * 1.5 };
const HAND = priceOf({ kind: 'crew', spec: SHIP_CONTENT.species[0] });

// No store sells these, so they are judgements.
const INJURY = 12;
const LESSON = 20;
const CHART = 10;
/** What an encounter usually costs. At worst it costs twice that, and pays nothing. */
const RISK = { weaker: 8, even: 16, stronger: 32 };

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** For `any`, the mean. */
function priceAmong(kind, specs) {
  return (id) => {
    const prices = specs.filter((spec) => id === 'any' || spec.id === id).map((spec) => priceOf({ kind, spec }));
    return sum(prices) / prices.length;
  };
}

const PRICES = {
  scrap: (scrap) => scrap,
  fuel: (fuel) => fuel * SUPPLY_PRICES.fuel,
  missiles: (missiles) => missiles * SUPPLY_PRICES.missiles,
  hull: (hull) => hull * SUPPLY_PRICES.hull,
  fleet: (jumps) => (-jumps * PAY) / 2,
  salvage: (size) => SALVAGE[size],
  weapon: priceAmong('weapon', SHIP_CONTENT.weapons),
  drone: priceAmong('drone', SHIP_CONTENT.drones),
  augment: priceAmong('augment', SHIP_CONTENT.augments),
  item: priceAmong('item', CATALOGUE.items),
  recruit: () => HAND,
  oneOf: (options) => Math.max(...options.map(({ kind, id = 'any' }) => (kind === 'crew' ? HAND : PRICES[kind](id)))),
  crew: (fate) => (fate === 'injured' ? -INJURY : -HAND),
  cure: () => INJURY,
  train: () => LESSON,
  perk: () => LESSON,
  upgrade: (system) => barPrice(system, system === 'reactor' ? 12 : 3),
  chart: () => CHART,
  store: () => CHART,
  flag: () => 0,
  quest: () => 0,
};

const priceOfAll = (effects = {}) => sum(Object.entries(effects).map(([key, value]) => PRICES[key](value)));

/** On average, and when it goes worst. */
export function worthOf({ cost, results }) {
  const outcomes = results.map(({ weight, effects, then }) => {
    const sure = priceOfAll(effects) - priceOfAll(cost);
    if (!then) return { weight, usual: sure, worst: sure };
    const risk = RISK[then.edge];
    return { weight, usual: sure + PAY + priceOfAll(then.prize?.effects) - risk, worst: sure - 2 * risk };
  });
  return {
    expected: sum(outcomes.map(({ weight, usual }) => weight * usual)) / sum(outcomes.map(({ weight }) => weight)),
    worst: Math.min(...outcomes.map(({ worst }) => worst)),
  };
}

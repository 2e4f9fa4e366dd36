// Choices in events that are always right: as good as every other that any ship can take, whatever happens.
import { EVENTS } from '../../src/content/event-content';

/** In scrap, for a win's pay in the middle of a voyage. */
const SALVAGE = { small: 20, fair: 40, rich: 60 };
const GIFTS = [
  'weapon',
  'drone',
  'augment',
  'item',
  'upgrade',
  'cure',
  'train',
  'perk',
  'recruit',
  'oneOf',
  'chart',
  'store',
];

/** What a result leaves the ship with. More is better in each, except for what cannot be weighed: a fight, or what follows later. */
function outcomeOf({ cost = {} }, { effects, then }) {
  const supply = (key) => (effects[key] ?? 0) - (cost[key] ?? 0);
  return {
    amounts: [
      supply('scrap') + (SALVAGE[effects.salvage] ?? 0),
      ...['fuel', 'missiles', 'hull'].map(supply),
      -(effects.fleet ?? 0),
      -[undefined, 'injured', 'leaves', 'dies'].indexOf(effects.crew),
      ...GIFTS.map((gift) => Number(gift in effects)),
    ],
    sequel: JSON.stringify([effects.flag, effects.quest, then && { ...then, name: '' }]),
  };
}

const outcomesOf = (choice) => choice.results.map((result) => outcomeOf(choice, result));
const isNoWorse = (a, b) => a.sequel === b.sequel && a.amounts.every((amount, index) => amount >= b.amounts[index]);

/** Its worst result is no worse than the other's best. */
function dominates(choice, other) {
  return outcomesOf(choice).every((own) => outcomesOf(other).every((theirs) => isNoWorse(own, theirs)));
}

/** A choice that needs something may beat those that do not: that is what it is for. */
export function dominatingChoices(events) {
  return events.flatMap(({ id, choices }) =>
    choices
      .filter(({ needs }) => !needs)
      .flatMap((choice) =>
        choices
          // Where a ship may be unable to pay, the free choice has its use.
          .filter((other) => other !== choice && !(choice.cost && !other.cost) && dominates(choice, other))
          .map((other) => `${id}: "${choice.label}" always beats "${other.label}"`),
      ),
  );
}

export const choiceBalance = [
  {
    name: 'choices: those that always beat another',
    atMost: 0,
    measure() {
      const found = dominatingChoices(EVENTS);
      for (const line of found) console.error(`  ${line}`);
      return found.length;
    },
  },
];

// Choices in events that are always right: as good as another whatever happens, or worth far more than the rest.
import { EVENTS } from '../../src/content/event-content';
import { PAY, SALVAGE, worthOf } from './choice-worth';

const FAR_MORE = PAY * 0.75;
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

/** The flags and quests that it may lead to. */
const sequelsOf = ({ results }) =>
  results
    .flatMap(({ effects, then }) => [effects, then?.prize?.effects ?? {}])
    .flatMap(({ flag, quest }) => [flag, quest].filter(Boolean));

/** It gives up a sequel that a rival has, or sets a flag that may be paid for later. */
function hasSequelAgainst(choice, rivals, { consequences = [] }, events) {
  const own = sequelsOf(choice);
  const debts = [...events, ...consequences.filter(({ lastFight }) => lastFight?.enemy || lastFight?.hull > 0)];
  return (
    rivals.flatMap(sequelsOf).some((sequel) => !own.includes(sequel)) || debts.some(({ flag }) => own.includes(flag))
  );
}

/** The choices that need nothing, best first. */
export function openChoices({ choices }) {
  return choices
    .filter(({ needs }) => !needs)
    .map((choice) => ({ ...choice, ...worthOf(choice) }))
    .toSorted((a, b) => b.expected - a.expected);
}

export function lopsidedChoices(events) {
  return events.flatMap((event) => {
    const [best, ...rivals] = openChoices(event);
    if (rivals.length === 0 || hasSequelAgainst(best, rivals, event, events)) return [];
    const lead = best.expected - rivals[0].expected;
    const isSafest = rivals.every(({ worst }) => best.worst >= worst);
    return lead > FAR_MORE && isSafest ? `${event.id}: "${best.label}" leads by ${Math.round(lead)} scrap` : [];
  });
}

function noneOf(name, find) {
  return {
    name,
    atMost: 0,
    measure() {
      const found = find(EVENTS);
      for (const line of found) console.error(`  ${line}`);
      return found.length;
    },
  };
}

export const choiceBalance = [
  noneOf('choices: those that always beat another', dominatingChoices),
  noneOf('choices: those worth far more than the rest, at no more risk', lopsidedChoices),
];

// A few rounds played in the head. It is done thousands of times a battle, so it is written for speed.
import { sumOf } from '../../../kernel/lists';
import { Random, type RandomState } from '../../../kernel/random';
import { statOf, strengthOf } from '../../crew/sheet';
import { emptySideOutcome } from '../round/ending';
import { Field } from '../grid/field';
import { planRound } from './plan';
import type { Action, Battle, Unit } from '../schema';
import { admitCalled } from '../round/script';
import { standIn } from '../stand-in';
import { carryOutRound } from '../step';
import type { BattleSummary } from '../summary';

const ROUNDS_AHEAD = 3;
/** In health: what it is worth to be alive, to each point of strength, and to hold an item back. */
const WORTH = { strength: 2.5, item: 12 };

/** How far ahead the player's side ends, in health. Every blow is taken to hit. */
export function playOut(summary: BattleSummary, orders: Map<string, Action>, luck: RandomState): number {
  const { name, round, map, weather, fires, placing } = summary;
  const units = summary.units.map((unit) => standIn(unit, orders.get(unit.id) ?? unit.order));
  const rules = { alwaysHit: true, fog: summary.rules.fog, storm: summary.rules.storm };
  const battle: Battle = {
    name,
    round,
    map,
    weather,
    fires,
    placing,
    units,
    rules,
    script: [],
    outcome: null,
    quietRounds: 0,
    closestGap: null,
  };
  const context = { random: new Random({ ...luck }), emit: () => undefined };
  const field = new Field(battle);
  // A step without what cannot change the score: the count towards a draw, and plans for a round that is never played.
  for (let ahead = 0; ahead < ROUNDS_AHEAD; ahead++) {
    if (ahead > 0) planRound(field, context.random);
    carryOutRound(battle, field, context);
    if (emptySideOutcome(field)) break;
    admitCalled(field, context);
  }
  return sumOf(units, (unit) => worthOf(unit) * (unit.side === 'player' ? 1 : -1));
}

function worthOf(unit: Unit): number {
  if (unit.status !== 'active') return 0;
  return unit.health + strengthOf(unit) * WORTH.strength + statOf(unit, 'defense') + unit.items.length * WORTH.item;
}

// A modifier changes one stat: its base, plus every `add`, times every `times`.
import * as z from 'zod/mini';
import { itemAt } from '../../../kernel/lists';
import { clamp } from '../../../kernel/vector';
import { allHold, type Conditions, conditionsSchema, conditionWords, type Subject } from './conditions';
import { type Scope, type Stat, type StatId, type StatOf, STATS } from './stats';
import { idsOf } from './table';
import type { SystemId } from '../systems/list';

export interface Modifier {
  stat: StatId;
  add?: number;
  times?: number;
  while?: Conditions;
  /** Only while this system's timed effect is on. For a system's own definition: content cannot give it. */
  during?: SystemId;
}

const MOST_MODIFIERS = 8;

/** For a list of modifiers on the stats of these scopes. */
export function modifiersSchema(...scopes: Scope[]): z.ZodMiniType<Modifier[]> {
  const kinds = idsOf(STATS)
    .filter((id) => scopes.includes(STATS[id].scope))
    .map(schemaFor);
  const modifier = z.discriminatedUnion('stat', [itemAt(kinds, 0), ...kinds.slice(1)]);
  return z._default(z.array(modifier).check(z.maxLength(MOST_MODIFIERS)), () => []);
}

/** It has only the keys that the stat can use, so any other is refused by name. */
function schemaFor(id: StatId): z.ZodMiniType<Modifier> & z.core.$ZodTypeDiscriminable;
function schemaFor(id: StatId): z.ZodMiniType {
  const { scope, add, times }: Stat = STATS[id];
  const both = add && times;
  const shape = {
    ...(add && { add: both ? z.optional(add.schema) : add.schema }),
    ...(times && { times: both ? z.optional(times.schema) : times.schema }),
  };
  // Conditions are about a fight.
  const conditions = scope !== 'voyage' && { while: z.optional(conditionsSchema) };
  return z
    .strictObject({ stat: z.literal(id), ...shape, ...conditions })
    .check(z.refine((given) => 'add' in given || 'times' in given, 'needs "add" or "times"'));
}

/** A stat's modifiers: those that always apply are added up once, and only the rest are looked at again. */
interface Total {
  add: number;
  times: number;
  conditional: Modifier[];
}
export type Totals = ReadonlyMap<StatId, Total>;

export function totalsOf(modifiers: readonly Modifier[]): Totals {
  const totals = new Map<StatId, Total>();
  for (const modifier of modifiers) {
    const total = totals.get(modifier.stat) ?? { add: 0, times: 1, conditional: [] };
    totals.set(modifier.stat, total);
    if (modifier.while || modifier.during) total.conditional.push(modifier);
    else {
      total.add += modifier.add ?? 0;
      total.times *= modifier.times ?? 1;
    }
  }
  return totals;
}

/** Outside a fight there is no subject, and no condition holds. */
export function modified(totals: Totals, stat: StatId, base: number, subject?: Subject): number {
  const total = totals.size > 0 && totals.get(stat);
  if (!total) return base;
  let { add, times } = total;
  for (const modifier of total.conditional) {
    if (!subject || !allHold(subject, modifier.while)) continue;
    if (modifier.during && !subject.systems[modifier.during]?.effect) continue;
    add += modifier.add ?? 0;
    times *= modifier.times ?? 1;
  }
  const [least, most] = STATS[stat].limits;
  return clamp((base + add) * times, least, most);
}

export function shipStat(combatant: Subject & { modifiers: { ship: Totals } }, stat: StatOf<'ship'>, base = 0): number {
  // Most ships have none, and some stats are asked for in every step.
  const { ship } = combatant.modifiers;
  return ship.size === 0 ? base : modified(ship, stat, base, combatant);
}

/** The base that would give this value, as far as the modifiers that always apply can tell. */
export function unmodified(totals: Totals, stat: StatId, value: number): number {
  const { add = 0, times = 1 } = totals.get(stat) ?? {};
  return times === 0 ? 0 : value / times - add;
}

export function modifierWords({ stat, add, times, while: conditions }: Modifier): string {
  const entry: Stat = STATS[stat];
  return [
    conditions && `While ${conditionWords(conditions)}:`,
    add !== undefined && entry.add?.words(add),
    times !== undefined && entry.times?.words(times),
  ]
    .filter(Boolean)
    .join(' ');
}

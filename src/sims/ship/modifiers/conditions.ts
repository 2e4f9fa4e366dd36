// What a modifier or a reaction can depend on. Each is about the ship that has it.
import * as z from 'zod/mini';
import { wholeBetween } from '../../../kernel/fields';
import { capitalised } from '../../../kernel/words';
import { needsPower, SYSTEM_IDS, type SystemId, SYSTEMS } from '../systems/list';
import { idsOf, schemaOf } from './table';

interface SystemState {
  bars: number;
  broken: number;
  locks: readonly number[];
  hacked: boolean;
  power: number;
  effect: object | null;
}

/** As much of a combatant as a condition may read. */
export interface Subject {
  readonly ship: { hull: number; shieldLayers: number };
  readonly spec: { hull: number };
  readonly side: string;
  readonly fight: { crew: readonly { side: string; aboard: string }[] };
  readonly systems: Partial<Record<SystemId, SystemState>>;
}

export interface Values {
  unpowered: SystemId;
  working: SystemId;
  intact: SystemId;
  failed: SystemId;
  cloaked: boolean;
  shields: 'up' | 'down';
  hullPercentAtMost: number;
  boarding: true;
}
export type Conditions = Partial<Values>;

interface Condition<Value> {
  schema: z.ZodMiniType<Value>;
  holds: (subject: Subject, value: Value) => boolean;
  /** Follows "While". */
  words: (value: Value) => string;
}

export const CONDITIONS: { [Id in keyof Values]: Condition<Values[Id]> } = {
  unpowered: {
    schema: z.enum(SYSTEM_IDS.filter(needsPower)),
    holds: ({ systems }, id) => !systems[id]?.power,
    words: (id) => `${capitalised(id)} has no power`,
  },
  working: {
    schema: z.enum(SYSTEM_IDS),
    holds: ({ systems }, id) => isWorking(systems[id]),
    words: (id) => `${SYSTEMS[id].name} works`,
  },
  intact: {
    schema: z.enum(SYSTEM_IDS),
    holds: ({ systems }, id) => isIntact(systems[id]),
    words: (id) => `${SYSTEMS[id].name} is unharmed`,
  },
  failed: {
    schema: z.enum(SYSTEM_IDS),
    holds: ({ systems }, id) => !isWorking(systems[id]),
    words: (id) => `${SYSTEMS[id].name} is out of action`,
  },
  cloaked: {
    schema: z.boolean(),
    holds: ({ systems }, wanted) => Boolean(systems.cloak?.effect) === wanted,
    words: (wanted) => (wanted ? 'cloaked' : 'not cloaked'),
  },
  shields: {
    schema: z.enum(['up', 'down']),
    holds: ({ ship }, wanted) => (ship.shieldLayers > 0 ? 'up' : 'down') === wanted,
    words: (wanted) => `shields are ${wanted}`,
  },
  hullPercentAtMost: {
    schema: wholeBetween(1, 99),
    holds: ({ ship, spec }, percent) => ship.hull * 100 <= spec.hull * percent,
    words: (percent) => `hull is ${percent}% or less`,
  },
  boarding: {
    schema: z.literal(true),
    holds: ({ fight, side }) => fight.crew.some((member) => member.side === side && member.aboard !== side),
    words: () => 'any of the crew are aboard the other ship',
  },
};

/** With or without power: only the other ship can put it out. */
function isWorking(system: SystemState | undefined): boolean {
  return system !== undefined && !system.hacked && system.broken + system.locks.length < system.bars;
}

function isIntact(system: SystemState | undefined): boolean {
  return system !== undefined && !system.hacked && system.broken + system.locks.length === 0;
}

const IDS = idsOf(CONDITIONS);

export const conditionsSchema = schemaOf<Values>(CONDITIONS);

export function allHold(subject: Subject, conditions: Conditions | undefined): boolean {
  return !conditions || IDS.every((id) => holds(subject, id, conditions[id]));
}

function holds<Id extends keyof Values>(subject: Subject, id: Id, value: Values[Id] | undefined): boolean {
  return value === undefined || CONDITIONS[id].holds(subject, value);
}

export function conditionWords(conditions: Conditions): string {
  const wordsOf = <Id extends keyof Values>(id: Id, value: Values[Id] | undefined) =>
    value === undefined ? [] : CONDITIONS[id].words(value);
  return IDS.flatMap((id) => wordsOf(id, conditions[id])).join(' and ');
}

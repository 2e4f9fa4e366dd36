// Every system's definition, for the rules that treat them all alike.
import type { Claims, SystemDefinition } from './define';
import * as definitions from './definitions';
import { RUN_ORDER, type SystemId } from './list';

export const DEFINITIONS: { [Id in SystemId]: SystemDefinition<Id> } = { ...definitions };

/** In the order that they run. */
export const ALL_SYSTEMS: SystemDefinition[] = RUN_ORDER.map((id) => DEFINITIONS[id]);

/** The claims of all the systems on one thing, in the order that they are served. */
export function inTurn<Amount>(claimsOf: (system: SystemDefinition) => Claims<Amount>): [SystemId, Amount][] {
  return ALL_SYSTEMS.flatMap((system) =>
    Object.entries(claimsOf(system)).map(([turn, amount]) => ({ id: system.id, turn: Number(turn), amount })),
  )
    .toSorted((a, b) => a.turn - b.turn)
    .map(({ id, amount }) => [id, amount]);
}

/** Those that set a ship apart. Stores sell a Medbay too, but most ships come with one. */
export const SPECIALITIES = RUN_ORDER.filter((id) => DEFINITIONS[id].sale !== null && id !== 'medbay');

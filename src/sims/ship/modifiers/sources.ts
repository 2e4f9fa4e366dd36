// Everything that brings modifiers to a fight. None of it changes during one, so it is gathered once for a setup.
import { memoised } from '../../../kernel/memo';
import type { ShipSetup, ShipSpec } from '../schema';
import type { SystemId } from '../systems/list';
import { type Modifier, type Totals, totalsOf } from './modifier';

export const CLOAK_EVASION_PERCENT = 60;

/** What a system does to the stats of a ship that has it. A `while` says when. */
const SYSTEM_MODIFIERS: Partial<Record<SystemId, Modifier[]>> = {
  cloak: [{ stat: 'evasion', add: CLOAK_EVASION_PERCENT, while: { cloaked: true } }],
};

export interface ShipModifiers {
  ship: Totals;
}

export const modifiersIn = memoised((setup: ShipSetup) => ({
  player: gather(setup.player),
  enemy: gather(setup.enemy),
}));

function gather(spec: ShipSpec): ShipModifiers {
  return { ship: totalsOf(spec.systems.flatMap(({ id }) => SYSTEM_MODIFIERS[id] ?? [])) };
}

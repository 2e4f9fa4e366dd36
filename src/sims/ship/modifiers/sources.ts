// Everything that brings modifiers to a fight. None of it changes during one, so it is gathered once for a setup.
import { memoised } from '../../../kernel/memo';
import type { HazardSpec, ShipSetup, ShipSpec } from '../schema';
import type { SystemId } from '../systems/list';
import { type Modifier, type Totals, totalsOf } from './modifier';
import type { Reaction } from './ship-reaction';

export const CLOAK_EVASION_PERCENT = 60;

/** What a system does to the stats of a ship that has it. A `while` says when. */
const SYSTEM_MODIFIERS: Partial<Record<SystemId, Modifier[]>> = {
  cloak: [{ stat: 'evasion', add: CLOAK_EVASION_PERCENT, while: { cloaked: true } }],
};

export interface ShipModifiers {
  /** From its systems, its augments and the hazard. */
  ship: Totals;
  /** From each one's species, by their place in the ship's crew list. */
  crew: Totals[];
  reactions: Reaction[];
}

export const modifiersIn = memoised(({ player, enemy, hazard }: ShipSetup) => ({
  player: gather(player, hazard),
  enemy: gather(enemy, hazard),
}));

function gather({ systems, augments = [], crew }: ShipSpec, hazard: HazardSpec): ShipModifiers {
  const sources = [...augments, hazard];
  return {
    ship: totalsOf([
      ...systems.flatMap(({ id }) => SYSTEM_MODIFIERS[id] ?? []),
      ...sources.flatMap(({ modifiers }) => modifiers),
    ]),
    crew: crew.map(({ species }) => totalsOf(species.modifiers)),
    reactions: sources.flatMap(({ reactions }) => reactions),
  };
}

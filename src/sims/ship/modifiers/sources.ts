// Everything that brings modifiers to a fight. None of it changes during one, so it is gathered once for a setup.
import { memoised } from '../../../kernel/memo';
import type { HazardSpec, ShipSetup, ShipSpec } from '../schema';
import { totalsOf } from './modifier';
import { DEFINITIONS } from '../systems/all';
import type { ShipModifiers } from '../state/combatant';

export const modifiersIn = memoised(({ player, enemy, hazard }: ShipSetup) => ({
  player: gather(player, hazard),
  enemy: gather(enemy, hazard),
}));

function gather({ systems, augments = [], crew }: ShipSpec, hazard: HazardSpec): ShipModifiers {
  const sources = [...augments, hazard];
  const ship = totalsOf([
    ...systems.flatMap(({ id }) => DEFINITIONS[id].modifiers),
    ...sources.flatMap(({ modifiers }) => modifiers),
  ]);
  return {
    ship,
    canReactorChange: Boolean(ship.get('reactor')?.conditional.length),
    crew: crew.map(({ species }) => totalsOf(species.modifiers)),
    reactions: sources.flatMap(({ reactions }) => reactions),
  };
}

import { itemAt } from '../../../kernel/lists';
import type { Combatant, Ruling } from '../state/combatant';
import { beginEffect, readySystem, runEffect } from '../combat/recharge';
import type { ShipContext } from '../schema';

/** By bars. */
export const CLOAK_SECONDS = [0, 5, 10, 15];

export function orderCloak(combatant: Combatant): Ruling {
  const system = readySystem(combatant, 'cloak');
  if (typeof system === 'string') return system;
  return ({ emit }) => {
    beginEffect(system, itemAt(CLOAK_SECONDS, system.power));
    emit({ kind: 'cloak_started', side: combatant.side });
  };
}

export function runCloak({ systems, side }: Combatant, { emit }: ShipContext): void {
  const system = systems.cloak;
  if (system && runEffect(system)) emit({ kind: 'cloak_ended', side });
}

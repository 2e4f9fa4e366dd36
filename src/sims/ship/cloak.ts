import { itemAt } from '../../kernel/lists';
import type { Bridge, Ruling } from './bridge';
import { beginEffect, readySystem, runEffect } from './recharge';
import type { ShipContext } from './schema';

/** By bars. */
export const CLOAK_SECONDS = [0, 5, 10, 15];

export function orderCloak(bridge: Bridge): Ruling {
  const system = readySystem(bridge, 'cloak');
  if (typeof system === 'string') return system;
  return ({ emit }) => {
    beginEffect(system, itemAt(CLOAK_SECONDS, system.power));
    emit({ kind: 'cloak_started', side: bridge.side });
  };
}

export function runCloak({ systems, side }: Bridge, { emit }: ShipContext): void {
  const system = systems.cloak;
  if (system && runEffect(system)) emit({ kind: 'cloak_ended', side });
}

import { itemAt } from '../../kernel/lists';
import type { Bridge, Ruling } from './bridge';
import { findSystem } from './power';
import { beginEffect, readySystem, runEffect } from './recharge';
import type { ShipContext } from './schema';

/** By bars. */
export const CLOAK_SECONDS = [0, 5, 10, 15];

export function orderCloak({ ship, side }: Bridge): Ruling {
  const system = readySystem(ship, 'cloak');
  if (typeof system === 'string') return system;
  return ({ emit }) => {
    beginEffect(system, itemAt(CLOAK_SECONDS, system.power));
    emit({ kind: 'cloak_started', side });
  };
}

export function runCloak({ ship, side }: Bridge, { emit }: ShipContext): void {
  const system = findSystem(ship, 'cloak');
  if (system && runEffect(system)) emit({ kind: 'cloak_ended', side });
}

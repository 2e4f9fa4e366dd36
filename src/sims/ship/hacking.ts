// A hacked system stops working. Each subject's own file says how it also turns on its ship.
import { itemAt } from '../../kernel/lists';
import type { Bridge, Ruling } from './bridge';
import { isCloaked } from './engines';
import { findSystem } from './power';
import { beginEffect, readySystem, runEffect } from './recharge';
import type { CommandOf, ShipContext } from './schema';
import { SYSTEMS } from './systems';
import { bringHome } from './teleporter';

/** By bars. */
export const HACK_SECONDS = [0, 4, 7, 10];

export function orderHack({ ship, foe }: Bridge, { system: id }: CommandOf<'hack'>): Ruling {
  const system = readySystem(ship, 'hacking');
  if (typeof system === 'string') return system;
  const victim = findSystem(foe.ship, id);
  if (!victim) return `The ${foe.spec.name} has no ${SYSTEMS[id].name}.`;
  if (isCloaked(foe.ship) && id !== 'cloak') return 'Only the Cloak of a cloaked ship can be hacked.';
  return (context) => {
    beginEffect(system, itemAt(HACK_SECONDS, system.power));
    victim.hacked = true;
    context.emit({ kind: 'hack_started', side: foe.side, system: id });
    if (id === 'teleporter') bringHome(foe, context);
  };
}

export function runHack({ ship, foe }: Bridge, { emit }: ShipContext): void {
  const system = findSystem(ship, 'hacking');
  if (!system || !runEffect(system)) return;
  for (const victim of foe.ship.systems) victim.hacked = false;
  emit({ kind: 'hack_ended', side: foe.side });
}

// A hacked system stops working. Each subject's own file says how it also turns on its ship.
import { itemAt } from '../../../kernel/lists';
import type { Combatant, Ruling } from '../state/combatant';
import { isCloaked } from './engines';
import { beginEffect, readySystem, runEffect } from '../combat/recharge';
import type { CommandOf, ShipContext } from '../schema';
import { SYSTEMS } from './list';
import { bringHome } from './teleporter';

/** By bars. */
export const HACK_SECONDS = [0, 4, 7, 10];

export function orderHack(combatant: Combatant, { system: id }: CommandOf<'hack'>): Ruling {
  const { foe } = combatant;
  const system = readySystem(combatant, 'hacking');
  if (typeof system === 'string') return system;
  const victim = foe.systems[id];
  if (!victim) return `The ${foe.spec.name} has no ${SYSTEMS[id].name}.`;
  if (isCloaked(foe) && id !== 'cloak') return 'Only the Cloak of a cloaked ship can be hacked.';
  return (context) => {
    beginEffect(system, itemAt(HACK_SECONDS, system.power));
    victim.hacked = true;
    context.emit({ kind: 'hack_started', side: foe.side, system: id });
    if (id === 'teleporter') bringHome(foe, context);
  };
}

export function runHack({ systems, foe }: Combatant, { emit }: ShipContext): void {
  const system = systems.hacking;
  if (!system || !runEffect(system)) return;
  for (const victim of foe.ship.systems) victim.hacked = false;
  emit({ kind: 'hack_ended', side: foe.side });
}

// What crew do for the room that they stand in, by being there: free power, and a seal.
import { setFreePower } from '../combat/power';
import type { Combatant, Compartment } from '../state/combatant';
import { needsPower } from '../systems/list';
import { crewStat, isIn } from './members';

export function updateRoomEffects(host: Combatant): void {
  // A forecast may see a changed room, and not who is changing it.
  if (!host.modifiers.canCrewChangeRooms && !host.compartments.some(isChanged)) return;
  for (const room of host.compartments) {
    const { state, system } = room;
    if (totalIn(host, room, 'room_seal') > 0) state.isSealed = true;
    else if (state.isSealed) delete state.isSealed;
    if (!system || !needsPower(system.id)) continue;
    const bars = totalIn(host, room, 'free_power');
    if (bars > 0 || system.freePower) setFreePower(host, system, bars);
  }
}

function isChanged({ state, system }: Compartment): boolean {
  return Boolean(state.isSealed ?? system?.freePower);
}

/** Someone who is walking through gives nothing. */
function totalIn(host: Combatant, { plan }: Compartment, stat: 'room_seal' | 'free_power'): number {
  let total = 0;
  for (const member of host.fight.crew)
    if (member.side === host.side && !member.isControlled && isIn(host, plan, member) && member.route.length === 0)
      total += crewStat(host, member, stat, 0);
  return total;
}

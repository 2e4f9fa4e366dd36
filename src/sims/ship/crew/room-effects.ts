// What crew do for the room that they stand in, by being there: free power, and a seal.
import { itemAt } from '../../../kernel/lists';
import { setFreePower } from '../combat/power';
import type { Crew } from '../schema';
import type { Combatant, Compartment } from '../state/combatant';
import { needsPower } from '../systems/list';
import { crewStat, isIn } from './members';

const NOBODY: Crew[] = [];

export function updateRoomEffects(host: Combatant): void {
  const givers = host.modifiers.canCrewChangeRooms ? host.fight.crew.filter((member) => mayGive(host, member)) : NOBODY;
  if (givers.length === 0 && !host.compartments.some(isChanged)) return;
  for (const room of host.compartments) {
    const { state, system } = room;
    if (totalIn(host, room, givers, 'room_seal') > 0) state.isSealed = true;
    else if (state.isSealed) delete state.isSealed;
    if (!system || !needsPower(system.id)) continue;
    const bars = totalIn(host, room, givers, 'free_power');
    if (bars > 0 || system.freePower) setFreePower(host, system, bars);
  }
}

function isChanged({ state, system }: Compartment): boolean {
  return Boolean(state.isSealed ?? system?.freePower);
}

/** Someone who is walking through gives nothing. */
function mayGive({ side, modifiers }: Combatant, member: Crew): boolean {
  if (member.side !== side || member.isControlled || member.route.length > 0) return false;
  return member.boosts !== undefined || itemAt(modifiers.changesRoomUnaided, member.number);
}

function totalIn(host: Combatant, { plan }: Compartment, givers: Crew[], stat: 'room_seal' | 'free_power'): number {
  let total = 0;
  for (const member of givers) if (isIn(host, plan, member)) total += crewStat(host, member, stat, 0);
  return total;
}

import { seal } from '../combat/air';
import type { Combatant, Compartment } from '../state/combatant';
import { douse } from '../combat/fire';
import { gunBarsBroken, mendGunBar } from '../combat/gun-rooms';
import { settlePower } from '../combat/power';
import type { ShipContext, System, Task } from '../schema';
import { isComplete, SECONDS_PER_TICK } from '../state/ticks';
import { shipStat } from '../modifiers/modifier';
import { creditTrait } from '../traits/acting';

export const MEND_SECONDS_PER_BAR = 12.5;

export type Repair = Extract<Task, 'firefighting' | 'sealing' | 'mending'>;

/** The most pressing work in a room, if there is any. */
export function repairNeeded({ state, system, gun }: Compartment): Repair | null {
  if (state.fire > 0) return 'firefighting';
  if (state.breaches > 0) return 'sealing';
  if (system?.brokenGuns) return gunBarsBroken(system, gun) > 0 ? 'mending' : null;
  return system?.broken ? 'mending' : null;
}

/** One tick of that work, by a crew member or a drone. */
export function repair(
  combatant: Combatant,
  room: Compartment,
  work: Repair,
  handiness: number,
  context: ShipContext,
): void {
  const seconds = SECONDS_PER_TICK * handiness;
  if (work === 'firefighting') douse(combatant, room, seconds, context);
  else if (work === 'sealing') seal(combatant, room, seconds, context);
  else if (room.system) mend(combatant, room.system, seconds, context, room.gun);
}

/** One tick of what a ship mends with no hands. */
export function mendUnaided(combatant: Combatant, context: ShipContext): void {
  const barsPerMinute = shipStat(combatant, 'self_repair');
  if (barsPerMinute === 0) return;
  for (const system of combatant.ship.systems) {
    const { broken } = system;
    if (broken > 0) mend(combatant, system, (SECONDS_PER_TICK * MEND_SECONDS_PER_BAR * barsPerMinute) / 60, context);
    if (system.broken < broken) creditTrait(combatant, 'self_repair', system.id, context);
  }
}

function mend(
  combatant: Combatant,
  system: System,
  seconds: number,
  { emit }: ShipContext,
  gun: number | null = null,
): void {
  system.mending += seconds / MEND_SECONDS_PER_BAR;
  if (!isComplete(system.mending)) return;
  system.mending = 0;
  mendGunBar(system, gun);
  system.broken -= 1;
  settlePower(combatant, system);
  emit({ kind: 'system_repaired', side: combatant.side, system: system.id, broken: system.broken });
}

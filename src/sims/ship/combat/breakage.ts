import type { Combatant, Compartment } from '../state/combatant';
import { gunBarsBroken, gunBarsLeft } from './gun-rooms';
import { settlePower } from './power';
import type { ShipContext, System } from '../schema';
import { isComplete } from '../state/ticks';

/** A second room holds the larger half of a system's bars. */
export function secondRoomBars({ bars }: Pick<System, 'bars'>): number {
  return Math.ceil(bars / 2);
}

/** The bars of a system's first room are mended first. */
function brokenInSecond({ broken, brokenApart = 0 }: System): number {
  return Math.min(broken, brokenApart);
}

/** The bars that can still be broken in this room. */
export function unbrokenIn({ system, part, gun }: Compartment): number {
  if (!system) return 0;
  if (system.brokenGuns) return gunBarsLeft(system, gun);
  const all = system.bars - system.broken;
  if (!part) return all;
  const second = secondRoomBars(system) - brokenInSecond(system);
  return part === 'second' ? second : all - second;
}

export function breakBars(combatant: Combatant, room: Compartment, most: number, { emit }: ShipContext): void {
  const { system, part, gun } = room;
  const bars = Math.min(most, unbrokenIn(room));
  if (!system || bars <= 0) return;
  if (part) system.brokenApart = brokenInSecond(system) + (part === 'second' ? bars : 0);
  if (system.brokenGuns && gun !== null) system.brokenGuns[gun] = gunBarsBroken(system, gun) + bars;
  system.broken += bars;
  settlePower(combatant, system);
  emit({ kind: 'system_damaged', side: combatant.side, system: system.id, broken: system.broken });
}

/** Slow damage, from fire or boarders, in parts of a bar. */
export function wearDown(combatant: Combatant, room: Compartment, share: number, context: ShipContext): void {
  const { system } = room;
  if (!system || unbrokenIn(room) === 0) return;
  system.wear += share;
  if (!isComplete(system.wear)) return;
  system.wear = 0;
  breakBars(combatant, room, 1, context);
}

// A large ship keeps guns in rooms of their own. Each holds some of the bars of Weapons, whose own room holds the rest.
import { sumOf } from '../../../kernel/lists';
import type { System } from '../schema';

export const GUN_ROOM_BARS = 2;

/** In the room that houses this slot, or with null in Weapons' own. That also houses any gun with no room. */
export function gunBarsLeft({ bars, broken, brokenGuns = [] }: System, slot: number | null): number {
  const lost = slot === null ? undefined : brokenGuns[slot];
  if (lost !== undefined) return GUN_ROOM_BARS - lost;
  return bars - broken - sumOf(brokenGuns, (each) => GUN_ROOM_BARS - each);
}

/** In the same room as `gunBarsLeft`. */
export function gunBarsBroken({ broken, brokenGuns = [] }: System, slot: number | null): number {
  return (slot === null ? undefined : brokenGuns[slot]) ?? broken - sumOf(brokenGuns, (each) => each);
}

/** For bars that break in no known room: the gun rooms take them, from the first. */
export function spreadOverGuns(system: System): void {
  system.brokenGuns &&= system.brokenGuns.map((_, slot) =>
    Math.min(GUN_ROOM_BARS, Math.max(0, system.broken - slot * GUN_ROOM_BARS)),
  );
}

/** Call it before the bar is taken off `broken`. With none broken in that room, it is the first gun room's that has one. */
export function mendGunBar(system: System, slot: number | null): void {
  const at = gunBarsBroken(system, slot) > 0 ? slot : system.brokenGuns?.findIndex((lost) => lost > 0);
  system.brokenGuns &&= system.brokenGuns.map((lost, index) => lost - Number(index === at));
}

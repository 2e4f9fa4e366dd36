// The part of the summary that covers weapons, drones and artillery.
import type { DroneSpec, ShotClass, WeaponSpec } from '../schema';

/** `silenced`: armed, but Weapons has too few unbroken bars. `empty`: out of missiles. */
export type WeaponStatus = 'charging' | 'full' | 'draining' | 'disarmed' | 'silenced' | 'empty';

export interface WeaponSummary extends Omit<WeaponSpec, 'charge' | 'description'> {
  /** The charge that a shot takes. */
  fullCharge: number;
  /** From 0 to 1. */
  charge: number | null;
  status: WeaponStatus | null;
  /** At the present power; also null while it is not charging. */
  stepsToFull: number | null;
  hold: boolean | null;
  /** Also null while it has none. */
  target: string | null;
  /** The room that a beam has been drawn towards, if that is seen. */
  to?: string;
  /** Its firings in a row, if it winds up and that is seen. */
  windUps?: number;
}

export interface OwnWeaponSummary extends WeaponSummary {
  charge: number;
  status: WeaponStatus;
  hold: boolean;
  /** Armed, with bars to run on and something to fire. */
  working: boolean;
  odds: Odds;
}

/** Against the other ship as it is now. */
export interface Odds {
  /** Each shot's chance of being neither evaded nor shot down. */
  hitPercent: number;
  shots: number;
  /** How many would pass the shields, and the hull that they would take, if all were to hit. */
  through: number;
  damage: number;
}

export interface DroneSummary {
  id: string;
  name: string;
  role: DroneSpec['role'];
  draw: number;
  on: boolean | null;
  running: boolean;
  /** From 0 to 1. */
  charge: number | null;
  /** Where a repair drone is working, or a boarding drone on the other ship. */
  room: string | null;
  /** Out of action, after a hunter's hit. */
  isDown?: true;
  /** A shield drone that will stop the next shot to pass the layers. */
  isScreening?: true;
  /** Of a boarding drone that is aboard, from 0 to 1. */
  health?: number;
  /** What a defence drone shoots down. */
  stops?: ShotClass[];
  /** What a hull drone can still put back, if that is seen. */
  patchesLeft?: number;
}

/** A gun so large is in plain view, whatever Sensors show. */
export interface ArtillerySummary {
  /** From 0 to 1. */
  charge: number;
  /** The bars that it is loading on. */
  level: number;
  /** At the present power; null while it is not loading. */
  stepsToFire: number | null;
}

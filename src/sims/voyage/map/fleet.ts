// Tarn's fleet: a curved front that crosses the map from the left.
import type { Beacon, Chart, Sector } from '../schema';

export const MAP = { width: 1000, height: 600 } as const;

const PACE = 125;
/** It comes in this many jumps behind the ship. */
const JUMPS_BEHIND = 2;
const CURVE = 1400;

/** How far the front has come at this height. Its wings trail its middle. */
export function frontAt(fleetAt: number, y: number): number {
  const offset = y - MAP.height / 2;
  return fleetAt - (offset * offset) / CURVE;
}

export function paceIn({ fleetPacePercent }: Sector): number {
  return Math.round((PACE * fleetPacePercent) / 100);
}

export function fleetStart(sector: Sector, jumpsLost: number): number {
  return -paceIn(sector) * (JUMPS_BEHIND + jumpsLost);
}

/** 0 once the fleet has the beacon. */
export function jumpsToFleet({ fleetAt }: Chart, { x, y }: Beacon, sector: Sector): number {
  return Math.max(0, Math.ceil((x - frontAt(fleetAt, y)) / paceIn(sector)));
}

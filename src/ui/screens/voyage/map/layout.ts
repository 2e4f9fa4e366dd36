import { clamp } from '../../../../kernel/vector';
import { MAP } from '../../../../sims/voyage/map/fleet';
import type { BeaconView, MapView } from '../../../../sims/voyage/view/summary';
import type { Box, Point } from '../../../render/geometry';
import { type HazardSpec, NO_HAZARD } from '../../../../sims/ship/schema';
import { byId } from '../../../../sims/voyage/store/catalogue';

/** The map, with the beacon that the ship is at and the one that the player has picked. */
export interface MapLayout {
  map: MapView;
  here: BeaconView;
  chosen: BeaconView | null;
  hazards: HazardSpec[];
}

/** Null in open space, and while it is not known. */
export function hazardAt({ hazard }: BeaconView, { hazards }: MapLayout): HazardSpec | null {
  return hazard === null || hazard === NO_HAZARD ? null : byId(hazards, hazard);
}

export function isInRange({ id }: BeaconView, { here }: MapLayout): boolean {
  return here.links.includes(id);
}

export function beaconsCalled({ beacons }: MapView, ids: readonly string[]): BeaconView[] {
  return ids.flatMap((id) => beacons.filter((beacon) => beacon.id === id));
}

/** The map is stretched to fill its frame, in window pixels. */
export function inFrame(frame: Box, { x, y }: Point): Point {
  return { x: frame.x + (x / MAP.width) * frame.width, y: frame.y + (y / MAP.height) * frame.height };
}

export const MARKER_FILL = '#0a1220';

/** Beacons and the ship shrink a little with the map. */
export function markerScale({ width, height }: Box): number {
  return clamp(Math.min(width / 800, height / 460), 0.64, 1.15);
}

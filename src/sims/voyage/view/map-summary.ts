// The part of the summary that covers the sector's map, and the tree of sectors.
import type { BeaconKind, Sector } from '../schema';

export interface BeaconView {
  id: string;
  name: string;
  x: number;
  y: number;
  links: string[];
  /** Null while it is not known whether a ship waits there. Any other kind shows from afar. */
  kind: BeaconKind | null;
  /** Its id. Null until the ship has been within a jump of it. */
  hazard: string | null;
  /** The name of the quest that ends here. */
  quest: string | null;
  /** The named captain who waits here. `speaker` is the id of a portrait. */
  captain: { name: string; speaker: string } | null;
  isVisited: boolean;
  /** An event can open one anywhere, and the fleet closes one for good. */
  hasStore: boolean;
  /** Jumps until the fleet has it: 0 if it has, and 1 if it will be there when the ship arrives. */
  jumpsToFleet: number;
  jumpsToExit: number;
}

export interface TreeNodeView {
  id: string;
  onward: string[];
  standing: 'passed' | 'here' | 'ahead' | 'closed';
  /** The names of the quests that wait in this sector. */
  quests: string[];
}

export interface MapView {
  sector: Sector;
  beacons: BeaconView[];
  trail: string[];
  /** The middle of the fleet's front, now and after the next jump. `frontAt` gives its curve. */
  fleetAt: number;
  fleetNext: number;
  /** The flagship waits at this sector's exit. */
  isLast: boolean;
  tree: TreeNodeView[][];
}

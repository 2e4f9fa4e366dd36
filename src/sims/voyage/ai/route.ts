// The veteran's course: as many fresh beacons as the fleet and the fuel allow.
import { itemAt } from '../../../kernel/lists';
import { byId } from '../store/catalogue';
import type { Habits } from './habits';
import { wantsMatch } from './stations';
import type { BeaconView, MapView, VoyageSummary } from '../view/summary';

const CAUGHT = -3;
const STRANDED = -1.5;
const DERELICT_WORTH = { none: -0.1, some: 2.5, all: 6 };
/** With fewer crew than this, it goes out of its way for no derelict. */
const CREW_FOR_A_DERELICT = 3;
/** Bounds the search. The fleet crosses a sector in ten jumps. */
const MOST_JUMPS = 11;

/** Jumps that could be wasted with the exit still reached ahead of the fleet. */
export function slackOf({ beacons, trail }: MapView): number {
  const exit = beacons.find(({ kind }) => kind === 'exit');
  return (exit?.jumpsToFleet ?? 0) - byId(beacons, trail.at(-1) ?? '').jumpsToExit - 1;
}

interface Waypoint {
  beacon: BeaconView;
  worth: number;
  /** Jumps that the fleet gains while the ship stops here. */
  delay: number;
  links: Waypoint[];
  isOnPath: boolean;
}

export function nextBeacon(summary: VoyageSummary, { beacons }: MapView, { derelicts }: Habits): string {
  const habit = derelicts === 'some' && summary.crew.length < CREW_FOR_A_DERELICT ? 'none' : derelicts;
  const points = beacons.map((beacon): Waypoint => {
    const isDerelict = beacon.kind === 'derelict' && !beacon.isVisited;
    const worth = isDerelict ? DERELICT_WORTH[habit] : worthOf(beacon, summary);
    return { beacon, worth, delay: Number(isDerelict && habit !== 'none'), links: [], isOnPath: false };
  });
  for (const point of points)
    point.links = point.beacon.links.flatMap((id) => points.filter(({ beacon }) => beacon.id === id));
  let best = { worth: -Infinity, first: summary.beacon };

  const search = (from: Waypoint, jumps: number, delay: number, worth: number, first: string): void => {
    if (from.beacon.kind === 'exit') {
      if (worth > best.worth) best = { worth, first };
      return;
    }
    from.isOnPath = true;
    for (const to of from.links) {
      const { id, jumpsToExit, jumpsToFleet } = to.beacon;
      if (to.isOnPath || (jumps + jumpsToExit > MOST_JUMPS && jumpsToExit >= from.beacon.jumpsToExit)) continue;
      const gain = jumpsToFleet <= jumps + delay + to.delay ? CAUGHT : to.worth;
      search(
        to,
        jumps + 1,
        delay + to.delay,
        worth + gain + (jumps > summary.fuel - 2 ? STRANDED : 0),
        jumps === 1 ? id : first,
      );
    }
    from.isOnPath = false;
  };
  search(
    itemAt(
      points,
      beacons.findIndex(({ id }) => id === summary.beacon),
    ),
    1,
    0,
    0,
    summary.beacon,
  );
  return best.first;
}

/** With most of its hull, and the guns that the sector calls for. */
function isReadyForCaptain({ hull, maxHull, sector, interlude }: VoyageSummary): boolean {
  const { bars = 0, draw = 0 } = interlude?.refit.racks.weapon ?? {};
  return hull >= maxHull * 0.75 && Math.min(bars, draw) >= sector + 2;
}

function worthOf({ kind, isVisited, quest, captain }: BeaconView, summary: VoyageSummary): number {
  const { hull, maxHull, scrap, fuel } = summary;
  if (captain) return isReadyForCaptain(summary) ? 3 : CAUGHT;
  const isBattered = hull < maxHull * 0.4;
  if (isVisited) return -0.1;
  if (kind === 'station') return wantsMatch(summary) ? 1 : -0.1;
  if (kind === 'store') return 2 + Number(isBattered) * 3 + Number(fuel < 6) * 2 + Number(scrap > 60);
  if (isBattered) return kind === null || kind === 'hostile' ? -0.6 : -0.1;
  return quest ? 2 : 1;
}

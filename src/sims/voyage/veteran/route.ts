// The veteran's course: as many fresh beacons as the fleet and the fuel allow.
import { byId } from '../catalogue';
import type { BeaconView, MapView, VoyageSummary } from '../views';

const CAUGHT = -3;
const STRANDED = -1.5;
/** Bounds the search. The fleet crosses a sector in ten jumps. */
const MOST_JUMPS = 11;

/** Jumps that could be wasted with the exit still reached ahead of the fleet. */
export function slackOf({ beacons, trail }: MapView): number {
  const exit = beacons.find(({ kind }) => kind === 'exit');
  return (exit?.jumpsToFleet ?? 0) - byId(beacons, trail.at(-1) ?? '').jumpsToExit - 1;
}

export function nextBeacon(summary: VoyageSummary, { beacons }: MapView): string {
  const byName = new Map(beacons.map((beacon) => [beacon.id, beacon]));
  const path = [summary.beacon];
  let best = { worth: -Infinity, first: summary.beacon };

  const search = (from: BeaconView, worth: number): void => {
    const jumps = path.length;
    if (from.kind === 'exit') {
      if (worth > best.worth) best = { worth, first: path[1] ?? from.id };
      return;
    }
    for (const id of from.links) {
      const to = byName.get(id);
      if (!to || path.includes(id) || (jumps + to.jumpsToExit > MOST_JUMPS && to.jumpsToExit >= from.jumpsToExit))
        continue;
      path.push(id);
      const gain = to.jumpsToFleet <= jumps ? CAUGHT : worthOf(to, summary);
      search(to, worth + gain + (jumps > summary.fuel - 2 ? STRANDED : 0));
      path.pop();
    }
  };
  search(byId(beacons, summary.beacon), 0);
  return best.first;
}

function worthOf({ kind, isVisited, quest }: BeaconView, { hull, maxHull, scrap, fuel }: VoyageSummary): number {
  const isBattered = hull < maxHull * 0.4;
  if (isVisited || kind === 'station') return -0.1;
  if (kind === 'store') return 2 + Number(isBattered) * 3 + Number(fuel < 6) * 2 + Number(scrap > 60);
  if (kind === 'derelict') return 0.2;
  if (isBattered) return kind === null || kind === 'hostile' ? -0.6 : -0.1;
  return quest ? 2 : 1;
}

import { itemAt } from '../../../kernel/lists';
import { byId } from '../store/catalogue';
import { enemyWithId } from '../encounters/enemies';
import { beaconId, jumpsToExit } from '../map/chart';
import { jumpsToFleet, paceIn } from '../map/fleet';
import { sectorOf } from '../map/place';
import { SECTORS_IN_A_VOYAGE, type Voyage, type VoyageSetup } from '../schema';
import { voyageStat } from '../ship';
import type { MapView } from './summary';
import { describeTree } from './tree';

/** Whether a ship waits at a beacon is known only from a visit, a chart or a long scan. */
export function describeMap(voyage: Voyage, setup: VoyageSetup): MapView {
  const { chart } = voyage;
  const sector = sectorOf(voyage, setup);
  const idOf = (index: number) => beaconId(voyage.sector, index);
  const jumps = jumpsToExit(chart);
  const canScan = voyageStat(voyage, 'long_scan', setup) > 0;
  const isFoggy = voyageStat(voyage, 'map_fog', setup) > 0;
  const beacons = chart.beacons.map((beacon, index) => {
    const { name, x, y, links, kind, hazard, quest } = beacon;
    const { captain } = beacon.captain ? enemyWithId(setup, beacon.captain) : {};
    const isVisited = chart.trail.includes(index);
    const isNear = links.some((link) => chart.trail.includes(link));
    const isKnown = isVisited || chart.isCharted || quest !== null || captain !== undefined || (isNear && canScan);
    const isMarked = kind !== 'plain' && kind !== 'hostile' && (!isFoggy || isNear || kind === 'exit');
    return {
      id: idOf(index),
      // Wrecks and stations have names of their own kinds.
      name: isFoggy && !isKnown && !isNear && kind !== 'exit' ? 'Uncharted' : name,
      x,
      y,
      links: links.map(idOf),
      kind: isKnown || isMarked ? kind : null,
      hazard: isKnown || isNear ? hazard : null,
      quest: quest && byId(setup.stories, quest).name,
      captain: captain ? { name: captain.name, speaker: captain.speaker } : null,
      isVisited,
      hasStore: isVisited ? beacon.wares !== null : kind === 'store' && (isKnown || isMarked),
      jumpsToFleet: jumpsToFleet(chart, beacon, sector),
      jumpsToExit: itemAt(jumps, index),
    };
  });
  const { fleetAt } = chart;
  const isLast = voyage.sector === SECTORS_IN_A_VOYAGE;
  const [trail, fleetNext] = [chart.trail.map(idOf), fleetAt + paceIn(sector)];
  return { sector, beacons, trail, fleetAt, fleetNext, isLast, tree: describeTree(voyage, setup) };
}

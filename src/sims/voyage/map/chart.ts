// A sector's map: beacons in columns, each linked to the columns on either side, so the exit can always be reached.
import { itemAt, range, sumOf } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import { MAP } from './fleet';
import {
  type Beacon,
  type BeaconKind,
  type Chart,
  INNER_COLUMNS,
  type MapShape,
  type Sector,
  SECTORS_IN_A_VOYAGE,
  type VoyageSetup,
} from '../schema';

/** The sector's count of hostile beacons is for a map with this many between its ends. */
const USUAL_INNER_BEACONS = 13;
const JITTER = { x: 34, y: 16 };
const MOST_IN_A_COLUMN = 4;
/** One more beacon is added to a shape that has fewer than this. */
const MOST_INNER_BEACONS = 14;
const PLAIN_SHAPE: MapShape = {
  name: 'Open space',
  columns: [2, 3, 2, 2, 2],
  path: [50, 50, 50, 50, 50, 50, 50],
  spreadPercent: 100,
  sidewaysPercent: 75,
};

type PlaceNames = Omit<VoyageSetup['names'], 'crew'>;

/** One sector's share. Every sector must deal from the same stream, and then no name comes twice in a voyage. */
export function dealNames(names: PlaceNames, sectorNumber: number, random: Random): PlaceNames {
  const deal = (all: string[]) => random.shuffled(all).filter((_, at) => at % SECTORS_IN_A_VOYAGE === sectorNumber - 1);
  return { beacons: deal(names.beacons), wrecks: deal(names.wrecks), stations: deal(names.stations) };
}

/** It uses up the names that it is dealt. */
export function drawBeacons(sector: Sector, unused: PlaceNames, random: Random): Beacon[] {
  const { shape = PLAIN_SHAPE } = sector;
  const tallest = Math.max(...shape.columns);
  // It goes in a short column, so that the shape still shows.
  const taller =
    sumOf(shape.columns, (count) => count) < MOST_INNER_BEACONS ? random.between(0, INNER_COLUMNS - 1) : -1;
  const heights = [1, ...shape.columns.map((count, column) => count + Number(column === taller && count < tallest)), 1];
  const beacons: Beacon[] = [];
  const columns = heights.map((height, column) =>
    range(height).map((row) => beacons.push(placeBeacon(shape, column, row, height, random)) - 1),
  );
  columns.forEach((column, index) => {
    if (index > 0) linkColumns(beacons, itemAt(columns, index - 1), column, random);
    for (const lower of column.slice(1)) if (random.chance(shape.sidewaysPercent)) link(beacons, lower - 1, lower);
  });
  assignKinds(beacons, columns, sector, random);
  for (const beacon of beacons) {
    const pool = unused[beacon.kind === 'derelict' ? 'wrecks' : beacon.kind === 'station' ? 'stations' : 'beacons'];
    beacon.name = pool.pop() ?? sector.name;
    const isSheltered = ['entry', 'store', 'station', 'exit'].includes(beacon.kind);
    if (!isSheltered && sector.hazards.length > 0 && random.chance(sector.hazardPercent))
      beacon.hazard = random.pick(sector.hazards);
  }
  return beacons;
}

function placeBeacon(shape: MapShape, column: number, row: number, height: number, random: Random): Beacon {
  const isEnd = height === 1;
  const x = Math.round((MAP.width * column) / (INNER_COLUMNS + 1)) + (isEnd ? 0 : random.between(-JITTER.x, JITTER.x));
  const gap = (MAP.height * shape.spreadPercent) / 100 / Math.max(height, MOST_IN_A_COLUMN - 0.5);
  const top = ((MAP.height - gap * height) * itemAt(shape.path, column)) / 100;
  const y = Math.round(top + gap * (row + 0.5)) + random.between(-JITTER.y, JITTER.y);
  return { name: '', kind: 'plain', x, y, links: [], hazard: 'none', quest: null, wares: null };
}

/** Laces two columns together from the top down, so that no links cross. */
function linkColumns(beacons: Beacon[], left: number[], right: number[], random: Random): void {
  for (let [a, b] = [0, 0]; ;) {
    link(beacons, itemAt(left, a), itemAt(right, b));
    if (a === left.length - 1 && b === right.length - 1) return;
    // Whichever has come less of its way down takes the next step.
    const lead = (a + 1) * right.length - (b + 1) * left.length;
    const side = lead === 0 ? random.pick(['left', 'right', 'both']) : lead < 0 ? 'left' : 'right';
    if (side !== 'right') a += 1;
    if (side !== 'left') b += 1;
  }
}

function link(beacons: Beacon[], a: number, b: number): void {
  itemAt(beacons, a).links.push(b);
  itemAt(beacons, b).links.push(a);
}

function assignKinds(beacons: Beacon[], columns: number[][], { beacons: counts }: Sector, random: Random): void {
  itemAt(beacons, 0).kind = 'entry';
  itemAt(beacons, beacons.length - 1).kind = 'exit';
  const place = (kind: BeaconKind, count: number, firstColumn: number) => {
    const free = columns.slice(firstColumn).flatMap((column) => column.map((index) => itemAt(beacons, index)));
    for (const beacon of random.shuffled(free.filter((other) => other.kind === 'plain')).slice(0, count))
      beacon.kind = kind;
  };
  // A store at the first jump would find the ship with nothing to spend.
  place('store', counts.store, 3);
  place('station', 1, 2);
  place('derelict', counts.derelict, 1);
  place('distress', counts.distress, 1);
  place('hostile', Math.round((counts.hostile * (beacons.length - 2)) / USUAL_INNER_BEACONS), 1);
}

export function hereIndex({ trail }: Chart): number {
  return trail.at(-1) ?? 0;
}

export function here(chart: Chart): Beacon {
  return itemAt(chart.beacons, hereIndex(chart));
}

export function beaconId(sector: number, index: number): string {
  return `s${sector}_b${index}`;
}

/** For each beacon. */
export function jumpsToExit({ beacons }: Pick<Chart, 'beacons'>): number[] {
  const jumps = beacons.map(() => Infinity);
  const queue = [beacons.length - 1];
  jumps[beacons.length - 1] = 0;
  for (const from of queue) {
    for (const to of itemAt(beacons, from).links.filter((index) => jumps[index] === Infinity)) {
      jumps[to] = itemAt(jumps, from) + 1;
      queue.push(to);
    }
  }
  return jumps;
}

// All that never moves, in feet from centre ice.
import { range } from '../../../../kernel/lists';
import { Random } from '../../../../kernel/random';
import { attackOf, CORNER_RADIUS, HALF_LENGTH, HALF_WIDTH } from '../../../../sims/hockey/physics/rink';
import type { Side } from '../../../../sims/hockey/schema';
import { FULL_TURN, ORIGIN, type Point, pointToward } from '../../../render/geometry';
import { anyBetween, anywhereIn } from '../../../render/scatter';
import { disc, faded, INK, oval, type Pen, posed, ramp, rectangle } from '../../../render/pen/shapes';
import type { Kits } from './kits';
import { BOTH_WAYS, ICE, paintMarkings, paintNets, paintOutline } from './markings';

/** How far the stands reach beyond the boards. */
export const STANDS = 8;
const CROWD = { rows: [3.1, 4.9, 6.7], seat: 1.75, percentFull: 84, percentFans: 55 };
const COATS = ['#3b5a7c', '#56657a', '#6b5a6e', '#2f4058'];
const HEADS = ['#c9a07e', '#8a6248', '#5a4034', '#9fb0c4', '#7fae8e'];
const PAINTS = { red: '#d5485a', blue: '#2f6fd0', crease: '#8cc4f0' };
const SCRATCHES = 220;
const DUGOUT = { y: HALF_WIDTH + 4.6, depth: 5.6 };
const BENCH = { x: 19, length: 28 };
const PENALTY_BOX = { x: 9, length: 14 };

export function paintArena(pen: Pen, kits: Kits): void {
  const random = Random.fromSeed('arena');
  paintOutline(pen, STANDS, { fill: '#101a2b', stroke: '#2c425e', lineWidth: 0.35 });
  paintCrowd(pen, kits, random);
  for (const team of ['home', 'away'] as const) paintDugouts(pen, team, kits[team].jersey);
  paintOutline(pen, 1.6, { fill: '#dfe8f3', stroke: INK, lineWidth: 0.5 });
  paintOutline(pen, 0.5, { fill: '#e0b04c' });
  paintIce(pen, random);
  paintCrest(pen, kits.home.jersey);
  paintMarkings(pen, PAINTS);
  paintNets(pen, PAINTS.red, '#ffffff');
}

export function penaltySeat(team: Side, index: number): Point {
  return { x: -attackOf(team) * (PENALTY_BOX.x - 4 + index * 4.2), y: DUGOUT.y };
}

function paintIce(pen: Pen, random: Random): void {
  pen.save();
  paintOutline(pen, 0, { fill: ramp(pen, [0, -HALF_WIDTH], [0, HALF_WIDTH], ['#eef6fd', '#cfe1f1']) });
  pen.clip();
  pen.lineWidth = 0.16;
  for (let count = 0; count < SCRATCHES; count += 1) {
    const [{ x, y }, angle] = [anywhereIn(random, ICE), random.next() * FULL_TURN];
    pen.strokeStyle = random.pick(['#ffffff88', '#9db9d422']);
    pen.beginPath();
    pen.arc(x, y, anyBetween(random, 6, 32), angle, angle + 0.5);
    pen.stroke();
  }
  for (const lineWidth of [1.2, 3]) paintOutline(pen, 0, { stroke: '#16324f12', lineWidth });
  pen.restore();
}

/** A ringed planet, in the home colour. */
function paintCrest(pen: Pen, colour: string): void {
  disc(pen, ORIGIN, 15, { fill: faded(colour, 0.06) });
  posed(pen, { angle: -0.45 }, () => {
    disc(pen, ORIGIN, 6.5, { fill: faded(colour, 0.18) });
    oval(pen, ORIGIN, 12, 3.4, { stroke: faded(colour, 0.22), lineWidth: 1.1 });
  });
}

/** Each team's fans gather at the end that it defends. */
function paintCrowd(pen: Pen, kits: Kits, random: Random): void {
  for (const row of CROWD.rows) {
    paintOutline(pen, row + 0.7, { stroke: '#1b2a41', lineWidth: 0.25 });
    for (const seat of seatsIn(row)) {
      if (!random.chance(CROWD.percentFull)) continue;
      const team = seat.x + anyBetween(random, -60, 60) < 0 ? 'home' : 'away';
      const coat = random.chance(CROWD.percentFans) ? kits[team].jersey : random.pick(COATS);
      disc(pen, seat, 0.72, { fill: faded(coat, 0.7) });
      disc(pen, pointToward(seat, random.next() * FULL_TURN, 0.15), 0.34, { fill: faded(random.pick(HEADS), 0.85) });
    }
  }
}

/** One quarter of the row, mirrored into the others. */
function seatsIn(row: number): Point[] {
  const corner = { x: HALF_LENGTH - CORNER_RADIUS, y: HALF_WIDTH - CORNER_RADIUS };
  const radius = CORNER_RADIUS + row;
  // The last place of each stretch is left as an aisle.
  const along = (feet: number) => range(Math.floor(feet / CROWD.seat) - 1).map((index) => (index + 0.5) * CROWD.seat);
  const quarter = [
    ...along(corner.x).map((x) => ({ x, y: HALF_WIDTH + row })),
    ...along(corner.y).map((y) => ({ x: HALF_LENGTH + row, y })),
    ...along((radius * Math.PI) / 2).map((feet) => pointToward(corner, feet / radius, radius)),
  ];
  return BOTH_WAYS.flatMap((end) =>
    BOTH_WAYS.flatMap((wing) => quarter.map(({ x, y }) => ({ x: x * end, y: y * wing }))),
  );
}

/** A team's bench on the far side, and its penalty box on the near. */
function paintDugouts(pen: Pen, team: Side, jersey: string): void {
  const dugout = ({ x, length }: typeof BENCH, y: number) =>
    rectangle(
      pen,
      { x: x - length / 2, y: y - DUGOUT.depth / 2, width: length, height: DUGOUT.depth },
      { fill: '#1c2a40', stroke: jersey, lineWidth: 0.35 },
      0.8,
    );
  posed(pen, { facing: -attackOf(team) }, () => {
    dugout(PENALTY_BOX, DUGOUT.y);
    dugout(BENCH, -DUGOUT.y);
    for (const y of [DUGOUT.y + 1, -DUGOUT.y - 1]) {
      const { x, length } = y > 0 ? PENALTY_BOX : BENCH;
      rectangle(pen, { x: x - length / 2 + 1, y: y - 0.7, width: length - 2, height: 1.4 }, { fill: '#54657c' }, 0.4);
    }
    for (const place of [-2.5, -1.5, -0.5, 0.5, 1.5, 2.5]) {
      const seat = { x: BENCH.x + place * 4, y: -DUGOUT.y - 0.4 };
      oval(pen, seat, 1.6, 1.05, { fill: jersey, stroke: INK, lineWidth: 0.2 });
      disc(pen, { ...seat, y: seat.y + 0.3 }, 0.7, { fill: '#dfe8f3', stroke: INK, lineWidth: 0.2 });
    }
  });
}

import { Random } from '../../../kernel/random';
import type { Corner } from '../../render/geometry';
import { glow } from '../../render/pen/glow';
import { anywhereIn } from '../../render/scatter';
import { clipTo, disc, INK, line, type Pen, polygon, posed, ramp, rectangle } from '../../render/pen/shapes';
import { PALETTE } from '../../theme/palette';
import { type Hull, NOZZLE_LENGTH, TILE } from './hull-shape';

const PANEL = TILE / 2;
const AREA_PER_PANEL = 900;
const BARREL_LENGTH = 58;
const EDGED = { stroke: INK, lineWidth: 2 };

/** Everything but the rooms and the engines' flames. */
export function paintHull(pen: Pen, hull: Hull): void {
  pen.lineJoin = 'round';
  for (const side of [-1, 1]) {
    pen.save();
    pen.scale(1, side);
    paintWing(pen, hull, side < 0 ? PALETTE.harm : PALETTE.power);
    pen.restore();
  }
  paintNozzles(pen, hull);
  paintBody(pen, hull);
  paintCanopy(pen, hull);
}

function paintWing(pen: Pen, { wing, look, bounds }: Hull, lamp: string): void {
  const [lit, middle, shaded] = look.metal;
  const [x, y] = wing.muzzle;
  rectangle(pen, { x: x - BARREL_LENGTH, y: y - 3, width: BARREL_LENGTH, height: 6 }, { fill: lit, stroke: INK }, 2);
  rectangle(pen, { x: x - 12, y: y - 4.5, width: 9, height: 9 }, { fill: middle, stroke: INK }, 2);
  for (const plate of wing.plates) {
    polygon(pen, plate, { fill: ramp(pen, [0, 0], [0, bounds.height / 2], [INK, shaded, middle]) });
    paintPlating(pen, plate, { bounds, look });
  }
  for (const pod of wing.pods) {
    const fill = ramp(pen, [0, pod.y], [0, pod.y + pod.height], [middle, lit, shaded]);
    rectangle(pen, pod, { fill, ...EDGED }, pod.height / 2);
    for (const along of [0.2, 0.8])
      rectangle(pen, { ...pod, x: pod.x + pod.width * along, width: 3 }, { fill: '#00000055' });
    const tail = { x: pod.x + 6, y: pod.y + pod.height / 2 };
    disc(pen, tail, 2.5, { fill: lamp });
    glow(pen, tail, 13, lamp);
  }
  for (const stripe of wing.stripes) line(pen, stripe, look.accent, 4.5);
}

function paintNozzles(pen: Pen, { nozzles, look }: Hull): void {
  const [lit, , shaded] = look.metal;
  for (const { radius, ...mouth } of nozzles) {
    posed(pen, mouth, () => {
      const throat = NOZZLE_LENGTH + 6;
      const bell: Corner[] = [
        [0, -radius],
        [throat, -radius * 0.65],
        [throat, radius * 0.65],
        [0, radius],
      ];
      polygon(pen, bell, { fill: ramp(pen, [0, -radius], [0, radius], [shaded, lit, shaded]), ...EDGED });
      rectangle(pen, { x: -2, y: -radius, width: 7, height: radius * 2 }, { fill: shaded, ...EDGED }, 2);
    });
  }
}

function paintBody(pen: Pen, hull: Hull): void {
  const { outline, deck, bow, look } = hull;
  polygon(pen, outline, { stroke: '#00000044', lineWidth: 12 });
  polygon(pen, outline, { fill: ramp(pen, [0, deck.y - PANEL], [0, -deck.y + PANEL], look.metal) });
  // The livery is a broad stroke round the prow, with its outer part painted out again.
  pen.save();
  clipTo(pen, outline);
  const prow = outline.filter(([x]) => x > bow.x - deck.width * 0.22);
  line(pen, prow, look.accent, 25);
  line(pen, prow, ramp(pen, [0, deck.y - PANEL], [0, -deck.y + PANEL], look.metal), 16);
  pen.restore();
  paintPlating(pen, outline, hull);
}

/** Panels, a bevel and an edge, over a shape that is already filled. */
function paintPlating(pen: Pen, shape: Corner[], { bounds, look }: Pick<Hull, 'bounds' | 'look'>): void {
  const random = Random.fromSeed(look.metal.join());
  const snapped = (value: number) => Math.round(value / PANEL) * PANEL;
  pen.save();
  clipTo(pen, shape);
  for (let count = 0; count < (bounds.width * bounds.height) / AREA_PER_PANEL; count += 1) {
    const { x, y } = anywhereIn(random, bounds);
    const panel = {
      x: snapped(x),
      y: snapped(y),
      width: PANEL * random.between(1, 3),
      height: PANEL * random.between(1, 2),
    };
    rectangle(pen, panel, { fill: random.pick(['#ffffff0b', '#00000016']), stroke: '#0000002c' });
  }
  polygon(pen, shape, { stroke: '#ffffff34', lineWidth: 7 });
  pen.restore();
  polygon(pen, shape, { stroke: INK, lineWidth: 2.5 });
}

function paintCanopy(pen: Pen, { bow, look }: Hull): void {
  posed(pen, bow, () => {
    const glass: Corner[] = [
      [13, -16],
      [44, -7],
      [44, 7],
      [13, 16],
    ];
    polygon(pen, glass, { fill: ramp(pen, [8, -16], [44, 16], ['#f2fcff', look.accent, '#0b2238']), ...EDGED });
    glow(pen, { x: 27, y: 0 }, 26, look.accent, 0.3);
  });
}

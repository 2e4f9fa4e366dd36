// What can be done to any hull. Each is painted about the hull's middle.
import { range } from '../../../../kernel/lists';
import type { Brush } from '../../../art/scenes/brush';
import { FIRE, LAMP } from '../../../art/scenes/colours';
import { spread } from '../../../art/scenes/outlines';

const FAR = 700;
const SOOT = '#12060a';

export interface Hulk {
  paint: () => void;
  /** Of its body, without wings. */
  outline: string;
  /** Half its width, where it breaks. */
  reach: number;
  metal: readonly string[];
}

/** Two halves swung apart, with bare ribs, molten edges and a cloud of pieces. */
export function paintBreaking(b: Brush, { paint, outline, reach, metal }: Hulk): void {
  const corners = spread(-300, 300, 41).map((y, index) => `${Math.sin(index * 0.5) * 18 + b.any(-13, 13)} ${y}`);
  const tear = `M${corners.join(' ')}`;
  b.glow(0, 0, 420, '#ff5a2c', 0.45);
  for (const _ of range(26))
    b.puff(b.any(-70, 90), b.any(-250, 220), b.any(30, 80), b.pick(['#5a2430', '#2a1826', '#a8442a']), 0.25);
  b.glow(0, 0, 170, '#ffb05a', 0.9);
  for (const side of [-1, 1])
    b.at(side * 56, 0, 1, side * 0.13, () => {
      paintRibs(b, side, reach);
      b.within(`${tear}H${side * FAR}V-300Z`, () => {
        paint();
        b.within(outline, () => {
          for (const width of spread(150, 30, 7)) b.ink(tear, width, `${SOOT}24`);
          b.glow(0, 0, 170, FIRE, 0.55);
          b.ink(tear, 14, '#ff5a1c77');
          b.ink(tear, 6, '#ff9d3c');
          b.ink(tear, 2.4, '#fff0c0');
        });
      });
    });
  b.glow(0, 8, 84, '#fff0c8', 1);
  b.glow(0, 8, 12, '#ffd9a0', 0.8, 32);
  for (const _ of range(80)) {
    const [x, y] = [b.any(-1, 1) * b.any(20, 160), b.any(-280, 280)];
    if (Math.abs(y) > reach || Math.abs(x) < 40) paintShard(b, x, y, b.pick(metal), '#ff9d3c');
  }
  for (const _ of range(90)) {
    const [angle, far] = [b.pick([1.57, -1.57]) + b.any(-0.7, 0.7), b.any(40, 300)];
    b.at(0, 0, 1, angle, () => b.ink(`M${far} 0h${far * b.any(0.01, 0.06)}`, b.any(0.6, 1.5), b.pick([LAMP, FIRE])));
  }
}

function paintRibs(b: Brush, side: number, reach: number): void {
  for (const y of spread(14 - reach, reach - 14, Math.round(reach / 9))) {
    const end = -side * b.any(14, 46);
    b.rod(`M${side * 36} ${y}H${end}l${-side * 7} ${b.any(-8, 8)}`, 2.6, '#7a4a44');
    b.glow(end, y, 9, FIRE, 0.8);
  }
  for (const x of [6, 22]) b.ink(`M${-side * x} ${b.any(14, 40) - reach}V${reach - b.any(14, 40)}`, 4, '#24141a');
}

export function paintShard(b: Brush, x: number, y: number, colour: string, edge: string): void {
  const size = 2 + b.any(0, 1) ** 3 * 12;
  b.at(x, y, size / 10, b.any(0, 7), () => {
    b.bit('M-10-5 8-7 10 3-3 7Z', colour, 10 / size);
    b.ink('M10 3-3 7', 12 / size, edge);
  });
}

/** A ragged hole in a scorch mark. With a `light`, something still burns inside. */
export function paintHole(b: Brush, x: number, y: number, size: number, light?: string): void {
  const corners = spread(0, 5.95, 18).map((angle) => {
    const far = size * b.any(0.7, 1.1);
    return `${Math.cos(angle) * far * 1.7} ${Math.sin(angle) * far * 0.7}`;
  });
  const hole = `M${corners.join(' ')}Z`;
  b.at(x, y, 1, b.any(-0.6, 0.2), () => {
    for (const along of [-1, 0.4, 1.8]) b.puff(along * size, 0, size * 2, SOOT, 0.6);
    b.flat(hole, '#0c0508');
    b.within(hole, () => {
      if (light) b.glow(-size * 0.3, size * 0.4, size * 1.3, light, 1, 1.5);
      b.ink(`M${-size} -30v60M${-size * 0.2} -30v60M${size * 0.6} -30v60`, 2, light ? SOOT : '#33405a');
    });
    b.ink(hole, 1.4, light ?? '#7f93ad');
  });
}

/** Tongues of fire, streaming to the right. */
export function paintBlaze(b: Brush, length: number): void {
  ['#c8301c99', '#ff6a2caa', '#ffb347bb', '#fff0c0dd'].forEach((colour, heat) => {
    for (const _ of range(6 - heat)) {
      const [far, wide, sway] = [
        length * b.any(0.55, 1) * (1 - heat * 0.22),
        length * (0.13 - heat * 0.027),
        b.any(-22, 22),
      ];
      const tongue = `M-6 0C0 ${-wide} ${far * 0.3} ${-wide * 1.3} ${far * 0.5} ${sway * 0.2 - wide * 0.4}S${far * 0.8} ${sway * 0.2} ${far} ${sway}C${far * 0.6} ${wide * 0.2 + sway} ${far * 0.2} ${wide * 1.6} -6 0Z`;
      b.at(0, b.any(-1, 1) * wide * 0.7, 1, b.any(-0.16, 0.16), () => b.flat(tongue, colour));
    }
  });
  b.glow(length * 0.25, 0, length * 0.3, FIRE, 0.7, 1.8);
}

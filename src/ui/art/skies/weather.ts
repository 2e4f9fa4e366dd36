// What drifts in a sky. A beacon's hazard is shown with these too.
import { range } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import { type Corner, type Point } from '../../render/geometry';
import { glow } from '../../render/pen/glow';
import { disc, faded, INK, line, type Pen, polygon, ramp } from '../../render/pen/shapes';
import { anyBetween, anywhereIn } from '../../render/scatter';
import { mixed } from '../scenes/colours';
import { type LandmarkPainter, NIGHT, SKY } from './landmark';

const FACET_SHADES = [0.75, 0.8, 0.6, 0.3, 0.08, 0.25, 0.55];
const IN_VIEW = { x: 0, y: 70, width: SKY.width, height: 520 };

export function paintRock(pen: Pen, { x, y }: Point, size: number, colour: string, random: Random): void {
  const corners = FACET_SHADES.map((_, index): Corner => {
    const [angle, reach] = [index * 0.9 + random.next() / 2, size * anyBetween(random, 0.65, 1.1)];
    return [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach * 0.85];
  });
  if (size < 4) return polygon(pen, corners, { fill: mixed(colour, NIGHT, 0.45) });
  for (const [index, shade] of FACET_SHADES.entries()) {
    const side = [...corners, ...corners].slice(index, index + 2);
    polygon(pen, [...side, [x - size * 0.2, y - size * 0.2]], { fill: mixed(colour, NIGHT, shade) });
  }
  if (size > 9) polygon(pen, corners, { stroke: INK, lineWidth: 1.2 });
}

export const rocks: LandmarkPainter = (pen, colour, random) => {
  for (let count = 0; count < 80; count += 1) {
    const along = random.next();
    const at = { x: along * SKY.width, y: 580 - along * 380 + random.between(-110, 110) };
    paintRock(pen, at, 2 + random.next() ** 6 * 24, mixed(colour, '#6a7888', 0.55), random);
  }
};

/** Banks of them, each nearer and darker than the last. */
export const clouds: LandmarkPainter = (pen, colour, random) => {
  for (const [depth, level] of [150, 290, 410, 530].entries()) {
    const phase = random.next() * 6;
    const top = level - 110;
    const [lit, body] = [mixed(colour, '#ffd9f4', 0.3), mixed(colour, NIGHT, 0.45 + depth * 0.1)];
    pen.beginPath();
    for (let x = -40; x < SKY.width + 80; x += random.between(40, 85)) {
      const [y, radius] = [level + Math.sin(x / 210 + phase) * 55, random.between(40, 70 + depth * 10)];
      pen.moveTo(x + radius, y);
      pen.arc(x, y, radius, 0, Math.PI * 2);
      pen.rect(x - 45, y, 90, level + 170 - y);
    }
    pen.fillStyle = ramp(pen, [0, top], [0, level + 170], [faded(lit, 0.4), faded(body, 0.55), faded(body, 0)]);
    pen.fill();
  }
};

export const wisps: LandmarkPainter = (pen, _, random) => {
  for (let count = 0; count < 20; count += 1) {
    const [head, size, phase] = [anywhereIn(random, IN_VIEW), anyBetween(random, 0.5, 1.3), random.next() * 6];
    const tail = range(14).map((step): Corner => [
      head.x - step * 7 * size,
      head.y + (Math.sin(step / 2.4 + phase) - Math.sin(phase)) * 9 * size,
    ]);
    line(pen, tail, ramp(pen, [head.x, 0], [head.x - 95 * size, 0], ['#c8f2ff', '#8fd8ff00']), 2.5 * size);
    glow(pen, head, 26 * size, '#8fd8ff', 0.8);
    disc(pen, head, 3 * size, { fill: '#ffffff' });
  }
};

export const lightning: LandmarkPainter = (pen, _, random) => {
  function strike(from: Point, steps: number, width: number): void {
    const at = { ...from };
    const lean = random.between(-14, 14);
    const bolt: Corner[] = [[at.x, at.y]];
    for (const step of range(steps)) {
      bolt.push([(at.x += lean + random.between(-20, 20)), (at.y += random.between(10, 30))]);
      if (width > 1 && step % 4 === 2) strike(at, 5, 0.8);
    }
    line(pen, bolt, '#7fa6ff30', width * 6);
    line(pen, bolt, '#dbe6ffcc', width);
  }
  for (const x of [200, 620, 1180]) {
    const from = { x: x + random.between(-90, 90), y: random.between(40, 130) };
    glow(pen, from, 150, '#5f7fff', 0.5, 1.8);
    strike(from, 13, 1.8);
  }
};

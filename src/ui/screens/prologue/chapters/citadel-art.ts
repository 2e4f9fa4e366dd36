import { range } from '../../../../kernel/lists';
import type { Corner, Size } from '../../../render/geometry';
import { glow } from '../../../render/pen/glow';
import { noise } from '../../../render/scatter';
import { INK, type Pen, polygon, posed, ramp, rectangle, shape } from '../../../render/pen/shapes';
import { paintSpace } from '../../../art/space';
import { PALETTE } from '../../../theme/palette';
import { CRUISER, paintClosedShip } from '../../../art/hull/closed-ships';

const WALL = 'M-170 0V-62H170V0Z';
const GATE = 'M-20 0V-26A20 20 0 0 1 20-26V0Z';
/** Where each stands, and how tall. */
const TOWERS: readonly Corner[] = [
  [-170, 96],
  [-92, 140],
  [92, 156],
  [170, 96],
];
const RIDGES = ['#27304d', '#182238', '#0c1424'];
const RIDGE_POINTS = 24;

/** About 400 wide, standing on the origin. */
export function paintCitadel(pen: Pen): void {
  const stone = { fill: ramp(pen, [0, -160], [0, 0], ['#8c9db3', '#2c394f']), stroke: INK, lineWidth: 2 };
  for (const index of range(15)) rectangle(pen, { x: index * 22 - 160, y: -72, width: 12, height: 12 }, stone);
  shape(pen, WALL, stone);
  for (const [x, height] of TOWERS) {
    rectangle(pen, { x: x - 21, y: -height, width: 42, height }, stone);
    posed(pen, { x, y: -height }, () => {
      shape(pen, 'M0-44V-66L22-60 0-54', { ...stone, fill: PALETTE.ours });
      shape(pen, 'M-28 0 0-46 28 0Z', { ...stone, fill: '#1f5684' });
      rectangle(pen, { x: -4, y: 16, width: 8, height: 16 }, { fill: '#ffe6a8' }, 4);
      glow(pen, { x: 0, y: 24 }, 26, PALETTE.warn, 0.6);
    });
  }
  shape(pen, GATE, { ...stone, fill: PALETTE.warn });
  glow(pen, { x: 0, y: -16 }, 60, PALETTE.warn, 0.6);
}

/** The citadel at dusk, under smoke from the field. */
export function paintDusk(pen: Pen, size: Size): void {
  paintHills(pen, size, PALETTE.theirs);
  posed(pen, { x: size.width / 2, y: size.height * 0.93, scale: size.height / 900 }, () => paintCitadel(pen));
}

/** The ship stands on its engines, rising out of the citadel. */
export function paintLaunch(pen: Pen, size: Size): void {
  paintHills(pen, size, PALETTE.ion);
  const scale = Math.min(size.height / 620, size.width / 460);
  posed(pen, { x: size.width / 2, y: size.height * 0.92, scale }, () => {
    glow(pen, { x: 0, y: -100 }, 280, PALETTE.ours, 0.7);
    posed(pen, { y: -310, angle: -Math.PI / 2, scale: 0.66 }, () => paintClosedShip(pen, CRUISER, 1));
    glow(pen, { x: 0, y: -70 }, 70, '#ffffff', 0.9, 2);
    paintCitadel(pen);
    for (const index of range(60))
      glow(pen, { x: (noise(index) - 0.5) * 640, y: 8 + noise(index + 99) * 34 }, 6, PALETTE.warn);
  });
}

function paintHills(pen: Pen, size: Size, afterglow: string): void {
  const { width, height } = size;
  paintSpace(pen, size, 'onmaa');
  glow(pen, { x: width / 2, y: height * 0.8 }, height * 0.6, afterglow, 0.65, (2 * width) / height);
  RIDGES.forEach((fill, nearness) => {
    const crest = range(RIDGE_POINTS + 1).map((index): Corner => [
      (index * width) / RIDGE_POINTS,
      height * (0.76 + nearness * 0.075 - noise(index + nearness * 40) * (0.1 - nearness * 0.04)),
    ]);
    polygon(pen, [...crest, [width, height], [0, height]], { fill });
  });
}

// Ships for illustrations. They are seen from outside, so they need a few boxes and no rules.
import { range } from '../../../kernel/lists';
import { glow } from '../../render/pen/glow';
import { disc, INK, type Pen, polygon, ramp, rectangle } from '../../render/pen/shapes';
import { PALETTE } from '../../theme/palette';
import { paintExhaust } from './exhaust';
import { type Hull, shapeHull } from './hull-shape';
import { paintHull } from './paint-hull';

const WINDOW_GAP = 17;

export const CRUISER = shapeHull(
  {
    width: 9,
    height: 4,
    rooms: [
      { x: 0, y: 1, width: 9, height: 2 },
      { x: 1, y: 0, width: 4, height: 4 },
    ],
  },
  { metal: ['#9db0c8', '#4d5f79', '#1e293b'], accent: PALETTE.ours, nose: 'wedge', wings: 'swept', engines: 2 },
);

export const RAIDER = shapeHull(
  {
    width: 6,
    height: 4,
    rooms: [
      { x: 0, y: 1, width: 6, height: 2 },
      { x: 1, y: 0, width: 3, height: 4 },
    ],
  },
  { metal: ['#9a7568', '#5e4140', '#2c1e25'], accent: PALETTE.theirs, nose: 'fork', wings: 'forward', engines: 3 },
);

export const CARRIER = shapeHull(
  {
    width: 8,
    height: 4,
    rooms: [
      { x: 0, y: 1, width: 8, height: 2 },
      { x: 1, y: 0, width: 6, height: 4 },
    ],
  },
  { metal: ['#8fbdb4', '#487570', '#213a3c'], accent: '#6af0d8', nose: 'blunt', wings: 'nacelles', engines: 4 },
);

export function paintClosedShip(pen: Pen, hull: Hull, thrust: number): void {
  paintExhaust(pen, hull, thrust, 0);
  paintHull(pen, hull);
  paintRoof(pen, hull);
}

/** A raised spine, a reactor dome and rows of windows, which are lit while it `isAlive`. */
export function paintRoof(pen: Pen, { deck, look }: Hull, isAlive = true): void {
  const [lit, middle, shaded] = look.metal;
  const edged = { stroke: INK, lineWidth: 2 };
  const [aft, fore, dome] = [deck.x + 4, -deck.x - 6, { x: deck.x + deck.width * 0.3, y: 0 }];
  const spine = [
    [aft, -26],
    [dome.x - 44, -46],
    [dome.x + 50, -46],
    [dome.x + 96, -24],
    [fore, -16],
  ] as const;
  const roof = [...spine, ...spine.map(([x, y]) => [x, -y] as const).toReversed()];
  polygon(pen, roof, { stroke: '#00000038', lineWidth: 12 });
  polygon(pen, roof, { fill: ramp(pen, [0, -46], [0, 46], [lit, middle, shaded]), ...edged });
  rectangle(pen, { x: aft + 8, y: -5, width: fore - aft - 18, height: 10 }, { fill: shaded, stroke: INK }, 5);
  rectangle(pen, { x: dome.x, y: -1, width: fore - dome.x - 18, height: 2 }, { fill: look.accent });
  disc(pen, dome, 31, { fill: ramp(pen, [0, -31], [0, 31], [shaded, middle]), ...edged });
  disc(pen, dome, 22, { fill: INK, stroke: look.accent, lineWidth: 2 });
  disc(pen, dome, 12, {
    fill: ramp(pen, [dome.x - 8, -12], [dome.x + 8, 12], [isAlive ? '#ffffff' : shaded, look.accent]),
  });
  if (isAlive) glow(pen, dome, 46, look.accent, 0.7);

  for (const y of [-64, 64]) {
    for (const index of range(Math.floor((deck.width * 0.4) / WINDOW_GAP))) {
      const x = deck.x + 50 + index * WINDOW_GAP;
      const isLit = isAlive && (index * 7 + y) % 5 !== 0;
      rectangle(pen, { x, y: y - 2.5, width: 9, height: 5 }, { fill: isLit ? '#ffe6a8' : shaded, stroke: INK }, 1.5);
      if (isLit) glow(pen, { x: x + 4.5, y }, 10, PALETTE.warn, 0.3);
    }
  }
}

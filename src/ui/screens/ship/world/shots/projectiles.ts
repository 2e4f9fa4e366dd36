// Each class of shot in flight, at the origin and heading right.
import { range } from '../../../../../kernel/lists';
import type { ShotClass } from '../../../../../sims/ship/schema';
import { ORIGIN, type Point, pointToward } from '../../../../render/geometry';
import { glow } from '../../../../render/pen/glow';
import { noise } from '../../../../render/scatter';
import { disc, faded, INK, lineThrough, type Pen, posed, segment, shape } from '../../../../render/pen/shapes';
import { stamp, within } from '../../../../render/stamp';
import { paintBolt } from '../../../../art/bolt';

const SMOKE = { puffs: 13, gap: 9 };

export function paintRock(pen: Pen, at: Point, scale: number, angle: number, opacity = 1): void {
  posed(pen, { ...at, scale, angle, opacity }, () =>
    stamp(pen, 'rock', within(17), (own) => {
      shape(own, 'M-15-4-9-13 2-15 13-9 16 2 9 13-3 15-13 9Z', { fill: '#4b4540', stroke: INK, lineWidth: 0.8 });
      shape(own, 'M-14-4-9-12 2-14 12-9 5-2-1 6-9 5Z', { fill: '#7a7066' });
      shape(own, 'M-7-7-3-8-2-4-6-3ZM5 5 9 3 9 8 6 9Z', { fill: '#332e2b' });
    }),
  );
}

export const PROJECTILES: Record<Exclude<ShotClass, 'beam'>, (pen: Pen, colour: string, ageSteps: number) => void> = {
  laser: (pen, colour) => paintBolt(pen, ORIGIN, 0, colour, 1),
  ion(pen, colour, ageSteps) {
    glow(pen, { x: -6, y: 0 }, 24, colour, 1, 1.4);
    const tail = range(7).map((kink) => ({ x: -kink * 8, y: (noise(Math.floor(ageSteps / 3) * 7 + kink) - 0.5) * 18 }));
    lineThrough(pen, tail, colour, 2);
    disc(pen, ORIGIN, 6, { fill: '#ffffff', stroke: colour, lineWidth: 3 });
  },
  flak(pen, colour, ageSteps) {
    segment(pen, { x: -30, y: 0 }, ORIGIN, faded(colour, 0.3), 3);
    glow(pen, ORIGIN, 14, colour, 0.6);
    posed(pen, { angle: ageSteps * 0.3 }, () => shape(pen, 'M-7-3 0-2 4-8 7 3-2 7Z', { fill: colour, stroke: INK }));
  },
  missile(pen, colour, ageSteps) {
    for (const puff of range(Math.min(SMOKE.puffs, Math.floor(ageSteps / 2)))) {
      const at = { x: -24 - puff * SMOKE.gap, y: Math.sin(ageSteps * 0.2 - puff) * puff * 0.25 };
      disc(pen, at, 3 + puff * 0.7, { fill: faded('#c9d6e6', 0.32 * (1 - puff / SMOKE.puffs)) });
    }
    glow(pen, { x: -22, y: 0 }, 14 + 3 * Math.sin(ageSteps), colour, 1, 1.6);
    shape(pen, 'M16 0 8-4H-10L-17-9V9L-10 4H8Z', { fill: '#e3edf8', stroke: INK });
  },
  bomb(pen, colour, ageSteps) {
    const formed = Math.min(1, ageSteps / 45);
    glow(pen, ORIGIN, 28, colour, formed);
    for (const mote of range(6))
      disc(pen, pointToward(ORIGIN, mote + ageSteps * 0.12, 36 - 24 * formed), 2, { fill: colour });
    disc(pen, ORIGIN, 9 * formed, { fill: ageSteps % 12 < 6 ? '#2a2030' : '#ffffff', stroke: colour, lineWidth: 2 });
  },
  asteroid: (pen, _, ageSteps) => paintRock(pen, ORIGIN, 1, ageSteps * 0.05),
};

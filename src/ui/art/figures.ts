// A body plan for each species. Each is seen from above, about 24 units across, facing right.
import type { Species } from '../../sims/ship/schema';
import { ORIGIN } from '../render/geometry';
import { glow } from '../render/pen/glow';
import { disc, INK, oval, type Pen, posed, rectangle, segment, shape } from '../render/pen/shapes';

const GEAR = '#54657c';
const VISOR = '#16324f';
const SIDES = [-1, 1];

export interface Figure extends Pick<Species, 'body' | 'skin'> {
  /** Or the colour of their crystals, eyes or lamp. A human without it wears a helmet. */
  hair?: string;
}

type BodyPlan = (pen: Pen, figure: Figure, suit: string, stride: number) => void;

const edged = (fill: string) => ({ fill, stroke: INK, lineWidth: 1.2 });

const BODY_PLANS: Record<Species['body'], BodyPlan> = {
  human(pen, { skin, hair }, suit, stride) {
    for (const side of SIDES) {
      oval(pen, { x: -side * stride * 8, y: side * 4.5 }, 4.5, 3, edged(GEAR));
      disc(pen, { x: 5 + side * stride * 4, y: side * 8.5 }, 3, edged(skin));
    }
    rectangle(pen, { x: -11, y: -6, width: 7, height: 12 }, edged(GEAR), 2);
    oval(pen, { x: -1, y: 0 }, 7, 12, edged(suit));
    disc(pen, { x: 1, y: 0 }, 5.6, edged(skin));
    if (hair) shape(pen, 'M3-5.4C-8-9-8 9 3 5.4Q.5 2 3.4 0 1-2 3-5.4Z', edged(hair));
    else oval(pen, { x: 3.8, y: 0 }, 2.2, 3.8, { fill: VISOR });
  },
  stone(pen, { skin, hair = '#ffe9a8' }, suit, stride) {
    for (const side of SIDES)
      posed(pen, { x: 7 + side * stride * 4, y: side * 10 }, () =>
        shape(pen, 'M-5-3 0-5 5-3 5 3 0 5-5 3Z', edged(skin)),
      );
    shape(pen, 'M-10-7-6-14 2-14 6-6 6 6 2 14-6 14-10 7Z', edged(skin));
    shape(pen, 'M-7-11-1-12 1 0-1 12-7 11-9 0Z', edged(suit));
    shape(pen, 'M-3-4 2-6 8-3 8 3 2 6-3 4Z', edged(skin));
    shape(pen, 'M5-3V-1M5 1V3', { stroke: hair, lineWidth: 2 });
  },
  insect(pen, { skin, hair = INK }, suit, stride) {
    for (const side of SIDES) {
      for (const leg of [-1, 0, 1])
        segment(
          pen,
          { x: leg * 2 - 2, y: 0 },
          { x: leg * 7 - 4 + side * stride * (leg ? 3 : -3), y: side * 12 },
          skin,
          1.6,
        );
      posed(pen, { x: side * stride * 3, angle: Math.PI / 2, facing: side }, () =>
        shape(pen, 'M3-2 10-6 6-17 6-8Z', edged(skin)),
      );
    }
    oval(pen, { x: -8, y: 0 }, 7, 5, edged(skin));
    oval(pen, { x: -1, y: 0 }, 5.5, 7, edged(suit));
    shape(pen, 'M3-5 12 0 3 5Z', edged(skin));
    shape(pen, 'M5-4 7-2M5 4 7 2', { stroke: hair, lineWidth: 2.6 });
  },
  machine(pen, { skin, hair = '#9ff3ff' }, suit, stride) {
    for (const side of SIDES) {
      rectangle(pen, { x: -11, y: side * 9 - 3, width: 19, height: 6 }, edged(GEAR), 2);
      segment(pen, { x: 0, y: side * 6 }, { x: 12 + side * stride * 3, y: side * 6 }, skin, 2.5);
    }
    rectangle(pen, { x: -9, y: -8, width: 15, height: 16 }, edged(suit), 2);
    rectangle(pen, { x: -4, y: -4.5, width: 11, height: 9 }, edged(skin), 1);
    disc(pen, { x: 4, y: 0 }, 2.2, edged(hair));
  },
  wisp(pen, { skin, hair = skin }, suit, stride) {
    glow(pen, ORIGIN, 20, skin, 0.7);
    posed(pen, { angle: stride * 0.25 }, () =>
      shape(pen, 'M2-8C12-7 12 7 2 8L-11 8-6 4-16 0-6-4-11-8Z', { fill: skin, stroke: hair }),
    );
    disc(pen, { x: 2, y: 0 }, 6, { fill: '#ffffff', stroke: suit, lineWidth: 3.5 });
  },
};

/** `stride`, from -1 to 1, swings the limbs. */
export function paintFigure(pen: Pen, figure: Figure, suit: string, stride = 0): void {
  disc(pen, ORIGIN, 13, { fill: '#00000055' });
  BODY_PLANS[figure.body](pen, figure, suit, stride);
}

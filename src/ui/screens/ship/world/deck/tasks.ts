// What shows that someone is at work, drawn round a figure that faces right.
import { range } from '../../../../../kernel/lists';
import type { Task } from '../../../../../sims/ship/schema';
import { glow } from '../../../../render/pen/glow';
import { pointToward } from '../../../../render/geometry';
import { noise } from '../../../../render/scatter';
import { disc, faded, type Pen, posed, segment, shape } from '../../../../render/pen/shapes';
import { PALETTE } from '../../../../theme/palette';

const HANDS = { x: 15, y: 0 };
const CYCLE_STEPS = 30;

type TaskPainter = (pen: Pen, steps: number) => void;

const sparking =
  (colour: string): TaskPainter =>
  (pen, steps) => {
    const flicker = Math.floor(steps / 4) * 3;
    glow(pen, HANDS, 13, colour, 0.5 + noise(flicker));
    for (const ray of range(3))
      segment(pen, HANDS, pointToward(HANDS, (noise(flicker + ray) - 0.5) * 5, 9), colour, 1.3);
  };

/** Three motes, each at its own point from 0 to 1 of a repeating flight. */
const motes =
  (paint: (pen: Pen, gone: number, lane: number) => void): TaskPainter =>
  (pen, steps) => {
    for (const lane of [-1, 0, 1]) paint(pen, (steps / CYCLE_STEPS + (lane + 1) / 3) % 1, lane);
  };

export const TASK_PAINTERS: Partial<Record<Task, TaskPainter>> = {
  mending: sparking(PALETTE.warn),
  sealing: sparking('#9fe8ff'),
  sabotaging: sparking(PALETTE.harm),
  stunned(pen, steps) {
    for (const star of range(3))
      posed(pen, pointToward({ x: 0, y: 0 }, steps * 0.08 + star * 2.1, 13), () =>
        shape(pen, 'M0-4 1-1 4 0 1 1 0 4-1 1-4 0-1-1Z', { fill: PALETTE.warn }),
      );
  },
  fighting(pen, steps) {
    const swing = (steps / CYCLE_STEPS) % 1;
    posed(pen, { angle: swing * 1.6 - 0.8, opacity: 1 - swing }, () =>
      shape(pen, 'M14-11Q27 0 14 11Q20 0 14-11', { fill: '#ffffff' }),
    );
  },
  firefighting: motes((pen, gone, lane) =>
    disc(pen, pointToward(HANDS, lane * 0.4, gone * 18), 2 + gone * 5, { fill: faded('#e8f6ff', 0.9 - gone * 0.8) }),
  ),
  healing: motes((pen, gone, lane) =>
    posed(pen, { ...pointToward({ x: 0, y: 0 }, lane * 2, 9 + gone * 10), opacity: 1 - gone ** 2 }, () =>
      shape(pen, 'M-3 0H3M0-3V3', { stroke: PALETTE.power, lineWidth: 2 }),
    ),
  ),
};

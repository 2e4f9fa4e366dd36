// Trims that show what a people do for a living. Each stands on the hull's edge, as in trims.ts.
import { range } from '../../../kernel/lists';
import { glow } from '../../render/pen/glow';
import { disc, INK, oval, type Pen, posed, ramp, rectangle, shape } from '../../render/pen/shapes';
import { EDGED, type Piece } from './piece';

const CANVAS = '#f8efdc';
const WARNING = '#ecdc3a';
const RED_INK = '#e03c34';

/** Striped tents, over a string of bulbs. */
export function paintAwnings(pen: Pen, { look: { accent }, index }: Piece): void {
  const stripe = index % 2 === 0 ? '#dc3850' : '#3a7cc8';
  const tent = 'M-27 -2Q-9 12 0 31Q9 12 27 -2Q22 -12 16 -4Q11 -13 5 -4Q0 -13 -5 -4Q-11 -13 -16 -4Q-22 -12 -27 -2Z';
  shape(pen, 'M0 28V44L-17 39L0 34', { fill: accent, stroke: INK, lineWidth: 1.5 });
  shape(pen, tent, { fill: CANVAS });
  for (const facing of [-1, 1])
    posed(pen, { facing }, () =>
      shape(pen, 'M0 31Q9 12 27 -2Q22 -12 16 -4Q6 12 0 31L5 -4Q3 -9 0 -9Z', { fill: stripe }),
    );
  shape(pen, tent, EDGED);
  for (const x of [-16, -5, 5, 16]) {
    disc(pen, { x, y: -11 }, 2, { fill: '#fffbe8' });
    glow(pen, { x, y: -11 }, 9, '#ffcf5a', 0.8);
  }
}

/** Gilt domes with a lamp in each, between rows of candles. */
export function paintShrines(pen: Pen, { look: { accent }, random, index }: Piece): void {
  if (index % 2 === 0) {
    rectangle(pen, { x: -13, y: -6, width: 26, height: 25 }, { fill: CANVAS, ...EDGED });
    const gold = ramp(pen, [-16, 0], [16, 0], ['#fff0b0', '#e0a838', '#8a5c14']);
    shape(pen, 'M-13 18Q-22 29 -6 35Q-1 38 0 44Q1 38 6 35Q22 29 13 18Z', { fill: gold, ...EDGED });
    shape(pen, 'M-6 -3V7Q-6 12 0 15Q6 12 6 7V-3Z', { fill: '#ff9d3c', stroke: INK, lineWidth: 1.5 });
    glow(pen, { x: 0, y: 5 }, 18, accent, 0.7);
  } else {
    for (const x of [-12, 0, 12]) {
      const height = random.between(10, 24);
      rectangle(pen, { x: x - 3.5, y: -4, width: 7, height: height + 4 }, { fill: CANVAS, stroke: INK }, 2);
      oval(pen, { x, y: height + 5 }, 2.5, 5, { fill: '#ffe08a' });
      glow(pen, { x, y: height + 5 }, 13, '#ffa94d', 0.9);
    }
  }
  rectangle(pen, { x: -20, y: -11, width: 40, height: 8 }, { fill: '#8a3c34', ...EDGED }, 2);
}

/** Hazard stripes, with yellow jacks and lamps held out on poles. */
export function paintWarnings(pen: Pen, { look: { accent }, index }: Piece): void {
  shape(pen, 'M12 0V42', { stroke: INK, lineWidth: 6 });
  shape(pen, 'M12 0V42', { stroke: '#c4ccb4', lineWidth: 2.5 });
  if (index % 2 === 0) {
    rectangle(pen, { x: -18, y: 18, width: 28, height: 24 }, { fill: WARNING, ...EDGED });
    shape(pen, 'M-18 18H-4V42H10V30H-18Z', { fill: '#1c1c14' });
  } else {
    disc(pen, { x: 12, y: 35 }, 8, { fill: accent, ...EDGED });
    shape(pen, 'M4 35H20M12 27V43', { stroke: INK, lineWidth: 1.2 });
    glow(pen, { x: 12, y: 35 }, 24, accent, 0.7);
  }
  rectangle(pen, { x: -27, y: -10, width: 54, height: 14 }, { fill: WARNING, ...EDGED }, 2);
  for (const x of [-25, -8, 9]) posed(pen, { x }, () => shape(pen, 'M0 -10H8L16 4H8Z', { fill: '#1c1c14' }));
}

/** Barbed irons with their lines coiled, and glass floats. */
export function paintHarpoons(pen: Pen, { look: { accent }, random }: Piece): void {
  posed(pen, { x: -8, angle: -random.between(6, 8) / 10 }, () => {
    rectangle(pen, { x: -3, y: -4, width: 6, height: 42 }, { fill: '#b08c5c', ...EDGED });
    const steel = ramp(pen, [-9, 0], [9, 0], ['#ffffff', '#8ca4b8']);
    shape(pen, 'M0 58L11 32L3 37V28H-3V37L-11 32Z', { fill: steel, ...EDGED });
  });
  shape(pen, 'M6 16Q-14 30 -24 12', { stroke: '#d8c498', lineWidth: 2 });
  disc(pen, { x: -24, y: 9 }, 7, { fill: accent, ...EDGED });
  glow(pen, { x: -24, y: 9 }, 18, accent, 0.6);
  disc(pen, { x: -5, y: -2 }, 12, { fill: '#d8c498', ...EDGED });
  for (const radius of [3, 7.5]) disc(pen, { x: -5, y: -2 }, radius, { stroke: '#6a5230', lineWidth: 1.5 });
}

/** Slips of paper, pinned on and corrected in red. */
export function paintProofs(pen: Pen, { random, index }: Piece): void {
  posed(pen, { angle: random.between(-4, 5) / 10, scale: random.between(9, 11) / 10 }, () => {
    const paper = ramp(pen, [0, -8], [0, 38], ['#cfc4a4', '#fffaec']);
    shape(pen, 'M-16 -10H16V28L7 38H-16Z', { fill: paper, ...EDGED });
    shape(pen, 'M16 28H7V38Z', { fill: '#b0a484', stroke: INK });
    for (const row of range(5))
      rectangle(pen, { x: -11, y: 3 + row * 6, width: random.between(12, 21), height: 1.6 }, { fill: '#4a4458' });
    const mark = index % 2 === 0 ? 'M-12 4L12 28M11 3L-11 30' : 'M-19 14H6Q18 16 13 25Q6 28 8 18Q10 8 21 9';
    shape(pen, mark, { stroke: RED_INK, lineWidth: 3.2 });
    disc(pen, { x: 0, y: -5 }, 4, { fill: '#e9bd55', stroke: INK, lineWidth: 1.5 });
  });
}

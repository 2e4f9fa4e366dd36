// Furniture is seen from the front, in a room 100 wide and 95 high. The back wall meets the floor at 52.
import { range } from '../../../../kernel/lists';
import { glow } from '../../../render/pen/glow';
import { disc, INK, oval, type Pen, rectangle, shape } from '../../../render/pen/shapes';

export const PAINT = {
  steel: '#7f93ad',
  iron: '#43536d',
  dark: '#1a2436',
  white: '#dfe9f2',
  wood: '#a9773f',
  oak: '#6f4a28',
  brass: '#e0b24a',
  red: '#d8474f',
  green: '#58c977',
  ice: '#9fe6ff',
  amber: '#ffb347',
  violet: '#b79bff',
} as const;

export interface Furnishing {
  wall: string;
  floor: string;
  paint(parts: Parts): void;
}

export type Parts = ReturnType<typeof partsFor>;

export function partsFor(pen: Pen) {
  const solid = (fill: string) => ({ fill, stroke: INK, lineWidth: 1.1 });
  return {
    block: (x: number, y: number, width: number, height: number, fill: string, corner = 1) =>
      rectangle(pen, { x, y, width, height }, solid(fill), corner),
    ball: (x: number, y: number, radius: number, fill: string) => disc(pen, { x, y }, radius, solid(fill)),
    /** These three take SVG path data: outlined, flat, and only a line. */
    body: (outline: string, fill: string) => shape(pen, outline, solid(fill)),
    patch: (outline: string, fill: string) => shape(pen, outline, { fill }),
    wire: (outline: string, stroke: string, lineWidth = 1.2) => shape(pen, outline, { stroke, lineWidth }),
    pipe: (outline: string, stroke: string, lineWidth: number) => {
      shape(pen, outline, { stroke: INK, lineWidth: lineWidth + 2 });
      shape(pen, outline, { stroke, lineWidth });
    },
    spot: (x: number, y: number, radius: number, fill: string) => disc(pen, { x, y }, radius, { fill }),
    pool: (x: number, y: number, radius: number, fill = '#00000055') =>
      oval(pen, { x, y }, radius, radius / 4, { fill }),
    light: (x: number, y: number, radius: number, colour: string, strength = 0.6) =>
      glow(pen, { x, y }, radius, colour, strength),
    /** Paints the same thing `count` times, each moved on from the last. */
    repeat: (count: number, across: number, down: number, paint: (index: number) => void) => {
      for (const index of range(count)) {
        pen.save();
        pen.translate(across * index, down * index);
        paint(index);
        pen.restore();
      }
    },
  };
}

import { disc, INK, oval, type Pen, rectangle } from './shapes';

const HELMET = '#eef4fb';
const PACK = '#54657c';
const VISOR = '#16324f';

/** Seen from above, about 24 units across, facing right. `stride`, from -1 to 1, swings the arms and feet. */
export function paintPerson(pen: Pen, suit: string, stride = 0): void {
  disc(pen, { x: 0, y: 0 }, 13, { fill: '#00000055' });
  for (const side of [-1, 1]) {
    oval(pen, { x: -side * stride * 8, y: side * 4.5 }, 4.5, 3, { fill: PACK, stroke: INK });
    disc(pen, { x: 5 + side * stride * 4, y: side * 8.5 }, 3, { fill: HELMET, stroke: INK });
  }
  rectangle(pen, { x: -11, y: -6, width: 7, height: 12 }, { fill: PACK, stroke: INK }, 2);
  oval(pen, { x: -1, y: 0 }, 7, 12, { fill: suit, stroke: INK, lineWidth: 1.3 });
  disc(pen, { x: 1, y: 0 }, 5.6, { fill: HELMET, stroke: INK, lineWidth: 1.2 });
  oval(pen, { x: 3.8, y: 0 }, 2.2, 3.8, { fill: VISOR });
}

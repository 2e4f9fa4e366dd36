// The things that objectives are about. Each is painted within 50 units of the origin.
import { allRound, inked, STEEL } from '../../../../art/creatures/anatomy';
import { ORIGIN } from '../../../../render/geometry';
import { glow } from '../../../../render/pen/glow';
import { disc, faded, type Pen, ramp, rectangle, shape } from '../../../../render/pen/shapes';
import { PALETTE } from '../../../../theme/palette';

export function paintCore(pen: Pen): void {
  glow(pen, ORIGIN, 62, PALETTE.warn, 0.8);
  const glass = ramp(pen, [-15, 0], [15, 0], ['#c47a12', '#fff6d0', '#ffcf5a', '#a85f0c']);
  rectangle(pen, { x: -15, y: -22, width: 30, height: 44 }, inked(glass), 6);
  shape(pen, 'M-2-17 5-6-4-1 4 7-1 17', { stroke: '#ffffff', lineWidth: 2.5 });
  shape(pen, 'M-19-20Q-30 0-19 20M19-20Q30 0 19 20', { stroke: STEEL.light, lineWidth: 3.5 });
  const steel = ramp(pen, [-20, 0], [20, 0], [STEEL.dark, STEEL.light, STEEL.skin]);
  shape(pen, 'M-20-18V-27L-11-33H11L20-27V-18ZM-20 18V27L-11 33H11L20 27V18Z', inked(steel));
}

/** A desk along the top of its cell, with a lamp for each round that is needed. */
export function paintConsole(pen: Pen, held: number, needs: number): void {
  disc(pen, { x: 0, y: 10 }, 30, { fill: faded(PALETTE.warn, 0.14), stroke: faded(PALETTE.warn, 0.6), lineWidth: 2 });
  shape(pen, 'M-47-47H47V8L36 2V-20H-36V2L-47 8Z', inked(ramp(pen, [0, -47], [0, 8], [STEEL.light, STEEL.dark])));
  rectangle(pen, { x: -36, y: -43, width: 72, height: 18 }, inked('#06231a'), 3);
  const width = 66 / needs;
  for (let lamp = 0; lamp < needs; lamp++) {
    const fill = lamp < held ? PALETTE.power : faded(PALETTE.warn, 0.45);
    rectangle(pen, { x: -33 + (lamp + 0.1) * width, y: -39, width: width * 0.8, height: 10 }, { fill });
  }
  glow(pen, { x: 0, y: -34 }, 30, PALETTE.power, 0.3, 1.8);
  for (const x of [-42, 42]) for (const y of [-18, -10, -2]) disc(pen, { x, y }, 2, { fill: PALETTE.ours });
}

/** One cell of the way out, which is to the left. */
export function paintExit(pen: Pen): void {
  const light = ramp(pen, [-50, 0], [50, 0], [faded(PALETTE.power, 0.45), faded(PALETTE.power, 0.04)]);
  rectangle(pen, { x: -50, y: -50, width: 100, height: 100 }, { fill: light });
  rectangle(pen, { x: -50, y: -50, width: 7, height: 100 }, { fill: PALETTE.power });
  shape(pen, 'M-8-20-28 0-8 20H2L-18 0 2-20ZM18-20-2 0 18 20H28L8 0 28-20Z', { fill: faded(PALETTE.power, 0.55) });
}

/** Warning stripes, on a cell that the enemy must be kept out of. */
export function paintKeepClear(pen: Pen): void {
  const stripes = 'M-44-16-16-44M-44 14 14-44M-44 44 44-44M-14 44 44-14M16 44 44 16';
  shape(pen, stripes, { stroke: faded(PALETTE.warn, 0.22), lineWidth: 9 });
}

/** Where more of the enemy will come up. */
export function paintDuct(pen: Pen): void {
  disc(pen, ORIGIN, 34, inked(STEEL.skin));
  disc(pen, ORIGIN, 28, inked('#12060a'));
  glow(pen, ORIGIN, 34, PALETTE.harm, 0.45);
  for (const x of [-5, 5]) disc(pen, { x, y: -1 }, 2.4, { fill: PALETTE.warn });
  shape(pen, 'M-21-18H21M-27-7H27M-27 7H27M-21 18H21', { stroke: STEEL.skin, lineWidth: 4 });
  allRound(pen, 6, () => disc(pen, { x: 31, y: 0 }, 1.6, { fill: STEEL.light }));
}

// A ware in a frame: bare, or on show under its own light.
import { range } from '../../../kernel/lists';
import type { Thing } from '../../../sims/voyage/view/summary';
import { boxAround, FULL_TURN, grown, type Size } from '../../render/geometry';
import { glow } from '../../render/pen/glow';
import { faded, oval, type Pen, polygon, posed, ramp, rectangle } from '../../render/pen/shapes';
import { PALETTE } from '../../theme/palette';
import { augmentDrawing } from './augments/drawing';
import { gearDrawing } from './crew-gear';
import { droneDrawing } from './drones';
import { group, paintFitted, type Part, solid } from './parts';
import { CLASS_COLOURS, IRON } from './pieces';
import { type Supply, SUPPLY_DRAWINGS } from './supplies';
import { SYSTEM_DRAWINGS } from './systems';
import { weaponDrawing } from './weapons';

export type Drawable = Exclude<Thing, { kind: 'crew' }> | { kind: Supply | 'reactor' };

const RAYS = 16;
/** The frame in which the largest weapon is drawn at its own size. */
const USUAL_FRAME = { width: 215, height: 104 };
const COLOURS = { drone: PALETTE.warn, system: PALETTE.power, augment: '#c9a2ff', item: '#e8b98a' };

export function colourOf({ kind, spec }: Thing): string {
  return kind === 'weapon' ? CLASS_COLOURS[spec.class] : kind === 'crew' ? PALETTE.ours : COLOURS[kind];
}

function drawingOf(ware: Drawable): Part {
  switch (ware.kind) {
    case 'weapon':
      return weaponDrawing(ware.spec);
    case 'drone':
      return droneDrawing(ware.spec);
    case 'augment':
      return augmentDrawing(ware.spec);
    case 'item':
      return gearDrawing(ware.spec);
    case 'system':
      return group(SYSTEM_DRAWINGS[ware.spec.id]());
    case 'reactor':
      return group(SYSTEM_DRAWINGS.reactor());
    default:
      return SUPPLY_DRAWINGS[ware.kind];
  }
}

export function paintWare(pen: Pen, size: Size, ware: Drawable): void {
  paintFitted(pen, drawingOf(ware), { x: 0, y: 0, ...size });
}

/** An augment hangs among rays. Anything else is on a shelf, a weapon on a stand. */
export function paintOnShow(pen: Pen, size: Size, thing: Exclude<Thing, { kind: 'crew' }>): void {
  const { width, height } = size;
  const [colour, middle] = [colourOf(thing), { x: width / 2, y: height / 2 }];
  const frame = grown({ x: 0, y: 0, ...size }, -width * (thing.kind === 'weapon' ? 0.06 : 0.17), -height * 0.08);
  glow(pen, middle, height * 0.8, colour, 0.3, width / height);
  if (thing.kind === 'augment') paintRays(pen, size, colour);
  else paintShelf(pen, size, colour);
  const drawing = drawingOf(thing);
  if (thing.kind !== 'weapon') return paintFitted(pen, drawing, frame);
  const foot = Math.max(34, ...drawing.corners.map(([, y]) => y + 6));
  const x = boxAround(drawing.corners).x * 0.4;
  const stand = [
    solid(IRON, `M${x - 9} 0H${x + 9}L${x + 13} ${foot}H${x - 13}Z`),
    solid(IRON, `M${x - 24} ${foot - 2}H${x + 24}L${x + 32} ${foot + 6}H${x - 32}Z`),
  ];
  const shown = group(stand, drawing);
  const bounds = boxAround(shown.corners, 3);
  const scale = Math.min(
    width / USUAL_FRAME.width,
    height / USUAL_FRAME.height,
    frame.width / bounds.width,
    frame.height / bounds.height,
  );
  const tall = bounds.height * scale;
  paintFitted(pen, shown, { ...frame, y: height * 0.95 - tall, height: tall }, scale);
}

function paintShelf(pen: Pen, { width, height }: Size, colour: string): void {
  const y = height * 0.86;
  rectangle(pen, { x: 0, y, width, height }, { fill: ramp(pen, [0, y], [0, height], ['#22324d', '#111d32']) });
  rectangle(pen, { x: 0, y, width, height: 1 }, { fill: faded(colour, 0.35) });
  oval(pen, { x: width / 2, y: height * 0.93 }, Math.min(width * 0.3, height * 0.6), height * 0.035, { fill: '#0006' });
}

function paintRays(pen: Pen, { width, height }: Size, colour: string): void {
  const ray = [
    [0, 0],
    [width, -width / 10],
    [width, width / 10],
  ] as const;
  for (const turn of range(RAYS))
    posed(pen, { x: width / 2, y: height / 2, angle: (turn * FULL_TURN) / RAYS }, () =>
      polygon(pen, ray, { fill: faded(colour, 0.09) }),
    );
}

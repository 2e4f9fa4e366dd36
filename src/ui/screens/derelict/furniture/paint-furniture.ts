import type { RoomSummary } from '../../../../sims/derelict/summary';
import type { Size } from '../../../render/geometry';
import { type Pen, ramp, rectangle } from '../../../render/pen/shapes';
import { LIVING_ROOMS } from './living-rooms';
import { type Furnishing, partsFor } from './parts';
import { WORKING_ROOMS } from './working-rooms';

const ROOM = { x: 0, y: 0, width: 100, height: 95 };
const FLOOR = { ...ROOM, y: 52, height: 43 };

export const FURNISHINGS = new Map(Object.entries({ ...WORKING_ROOMS, ...LIVING_ROOMS }));

/** A room of no kind is furnished as its name suggests. */
const LOOKALIKES = new Map(
  Object.entries({ stores: 'hold', cellar: 'hold', foundry: 'workshop', cistern: 'pumps', morgue: 'cold_berth' }),
);

/** Null for a bare room. */
export function furnishingOf({ id, kind, isVault }: RoomSummary): string | null {
  const name = isVault ? 'vault' : (kind ?? LOOKALIKES.get(id) ?? id);
  return FURNISHINGS.has(name) ? name : null;
}

export function paintFurniture(pen: Pen, furnishing: Furnishing, { width, height }: Size): void {
  pen.save();
  pen.scale(width / ROOM.width, height / ROOM.height);
  pen.lineJoin = 'round';
  rectangle(pen, ROOM, { fill: furnishing.wall }, 5);
  pen.clip();
  rectangle(pen, FLOOR, { fill: furnishing.floor });
  rectangle(pen, FLOOR, { fill: ramp(pen, [0, FLOOR.y], [0, 70], ['#00000066', '#00000000']) });
  furnishing.paint(partsFor(pen));
  pen.restore();
}

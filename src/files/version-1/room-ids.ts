// Version 1 made a hold's id straight from its name, so "Cook's Galley" gave an id that no save could be read with.
import * as z from 'zod/mini';
import { normalId } from '../../kernel/fields';
import { deckOf } from '../../sims/ship/state/deck';

const ROOM_KEYS = ['room', 'station', 'post', 'target'];

const drawingSchema = z.object({ plan: z.array(z.string()), holds: z.record(z.string(), z.string()) });
const shipsSchema = z.partial(z.object({ player: drawingSchema, enemy: drawingSchema, ship: drawingSchema }));

/** A reviver for `JSON.parse` that gives the rooms of the setup's ships today's ids. Null if they have them. */
export function roomRenamer(setup: unknown): ((key: string, value: unknown) => unknown) | null {
  const rooms = Object.values(shipsSchema.safeParse(setup).data ?? {}).flatMap((ship) => deckOf(ship).rooms);
  const holds = rooms.filter(({ id, name, system }) => !system && id !== normalId(name));
  const ids = new Map<unknown, string>(holds.map(({ id, name }) => [normalId(name), id]));
  return ids.size === 0 ? null : (key, value) => (ROOM_KEYS.includes(key) && ids.get(value)) || value;
}

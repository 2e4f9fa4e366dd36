// Changing a ship between fights.
import { bestOf, range } from '../../../kernel/lists';
import { type Deck, deckOf, type DeckRoom, findRoom } from './deck';
import type { ShipSpec } from '../schema';
import { ALTERNATIVES, type SystemId, SYSTEMS } from '../systems/list';
import { DEFINITIONS, inTurn } from '../systems/all';

type Drawing = Pick<ShipSpec, 'plan' | 'holds'>;

const POSTS = inTurn(({ posts }) => posts);

/** The drawing with the system in its alternative's room or a spare hold, else null. Corridors are taken last. */
export function planWith(drawing: Drawing, systemId: SystemId, keptRooms: string[] = []): Drawing | null {
  const { plan, holds } = drawing;
  const deck = deckOf(drawing);
  if (findRoom(deck, systemId)?.system) return { plan: [...plan], holds: { ...holds } };
  const replaced = deck.rooms.find(({ system }) => system !== null && system === ALTERNATIVES[systemId]);
  const wantedTiles = DEFINITIONS[systemId].roomTiles;
  const hold =
    replaced ??
    bestOf(
      deck.rooms.filter(({ id, system }) => system === null && !keptRooms.includes(id)),
      (room) => -Math.abs(room.tiles.length - wantedTiles) - waysInto(deck, room),
    );
  if (!hold) return null;
  return {
    plan: plan.map((line) => line.replaceAll(hold.letter, SYSTEMS[systemId].letter)),
    holds: Object.fromEntries(Object.entries(holds).filter(([letter]) => letter !== hold.letter)),
  };
}

/** A room for each of the crew: the helm, the systems best manned, then wherever there is a free tile. */
export function postsFor(drawing: Drawing, count: number): string[] {
  const deck = deckOf(drawing);
  const systems = POSTS.flatMap(([id, hands]) => range(typeof hands === 'number' ? hands : hands(count)).map(() => id));
  const wanted = systems.flatMap((id) => findRoom(deck, id) ?? []);
  const posts: DeckRoom[] = [];
  for (const room of [...wanted, ...deck.rooms.flatMap((any) => any.tiles.map(() => any))]) {
    if (posts.filter((taken) => taken === room).length < room.tiles.length) posts.push(room);
  }
  return posts.slice(0, count).map(({ id }) => id);
}

function waysInto({ doors }: Deck, room: DeckRoom): number {
  return doors.filter(({ rooms }) => rooms.length > 1 && rooms.includes(room)).length;
}

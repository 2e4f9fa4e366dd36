// Changing a ship between fights.
import { bestOf } from '../../../kernel/lists';
import { type Deck, deckOf, type DeckRoom, findRoom } from './deck';
import type { ShipSpec } from '../schema';
import { type SystemId, SYSTEMS } from '../systems/list';

type Drawing = Pick<ShipSpec, 'plan' | 'holds'>;

/** These are worth more for each person who fits in them. Any other system should leave the big holds for them. */
const ROOMY: SystemId[] = ['teleporter', 'medbay'];
const BEST_TO_MAN: SystemId[] = [
  'pilot',
  'weapons',
  'engines',
  'shields',
  'sensors',
  'drones',
  'doors',
  'cloak',
  'hacking',
  'oxygen',
];
/** A boarding party is two, and leaves two at home for the helm and the guns. */
const PARTY: SystemId[] = ['teleporter', 'teleporter'];
const HOME_GUARD = 2;

/** The drawing with a spare hold given over to the system; null if there is none. Corridors are taken last. */
export function planWith(drawing: Drawing, systemId: SystemId): Drawing | null {
  const { plan, holds } = drawing;
  const deck = deckOf(drawing);
  if (findRoom(deck, systemId)?.system) return { plan: [...plan], holds: { ...holds } };
  const wantedTiles = ROOMY.includes(systemId) ? 4 : 2;
  const hold = bestOf(
    deck.rooms.filter(({ system }) => system === null),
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
  const systems = count >= HOME_GUARD + PARTY.length ? BEST_TO_MAN.toSpliced(HOME_GUARD, 0, ...PARTY) : BEST_TO_MAN;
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

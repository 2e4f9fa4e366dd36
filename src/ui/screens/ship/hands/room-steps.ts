// Where an arrow leads from a room.
import type { Side } from '../../../../sims/ship/schema';
import type { Deck, DeckRoom } from '../../../../sims/ship/state/deck';
import type { Box, Point } from '../../../render/geometry';

/** In tiles of travel: what each tile of sidestep costs, between walls and between middles, and what going round does. */
const COSTS = { walls: 2, middles: 0.25, round: 1000 };

/** A room as it lies on screen, in tiles from the point between the two bows. */
export interface Spot extends Box {
  side: Side;
  room: DeckRoom;
}

export function spotsOf(deck: Deck, side: Side): Spot[] {
  return deck.rooms.map((room) => ({
    side,
    room,
    x: side === 'player' ? room.x - deck.width : deck.width - room.x - room.width,
    y: room.y - deck.height / 2,
    width: room.width,
    height: room.height,
  }));
}

/** The nearest room that way or, if it `skips` one, the next nearest. Past the last, it goes round to the far side. */
export function spotToward(spots: Spot[], from: Spot, way: Point, skips: boolean): Spot {
  const [along, across] = way.x === 0 ? [rowsOf, columnsOf] : [columnsOf, rowsOf];
  function distance(spot: Spot): number {
    const ahead = way.x + way.y > 0 ? along(spot).start - along(from).end : along(from).start - along(spot).end;
    const [here, there] = [across(from), across(spot)];
    const walls = Math.max(0, 1 + there.start - here.end, 1 + here.start - there.end);
    const middles = Math.abs(there.start + there.end - here.start - here.end) / 2;
    return ahead + (ahead < 0 ? COSTS.round : 0) + walls * COSTS.walls + middles * COSTS.middles;
  }
  const others = spots.filter(({ room, side }) => room !== from.room || side !== from.side);
  return others.toSorted((a, b) => distance(a) - distance(b))[Number(skips)] ?? from;
}

const columnsOf = ({ x, width }: Box) => ({ start: x, end: x + width });
const rowsOf = ({ y, height }: Box) => ({ start: y, end: y + height });

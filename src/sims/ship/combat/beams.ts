// The rooms that one shot reaches: along a beam's line, or down a chain.
import { bestOf, itemAt, sumOf } from '../../../kernel/lists';
import type { Deck, DeckRoom } from '../state/deck';

const HEADINGS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
] as const;

/** A drawn line is looked at in this many stretches. Being odd, it never stops on a corner that the line only touches. */
const STRETCHES = 97;

/** The rooms that a beam sweeps, in order: towards its far end if it has been drawn, or else along the best line. */
export function beamLine(deck: Deck, start: number, mostRooms: number, farEnd = start): number[] {
  if (farEnd === start) return bestLine(deck, start, mostRooms);
  return roomsBetween(deck, itemAt(deck.rooms, start), itemAt(deck.rooms, farEnd)).slice(0, mostRooms);
}

/** The room that is hit and those that the hit goes on to: each next door to the last, and a system before a hold. */
export function chainFrom(deck: Deck, start: number, links: number): number[] {
  const rooms = [start];
  for (let last = start; rooms.length <= links;) {
    const open = itemAt(deck.rooms, last).neighbours.filter((index) => !rooms.includes(index));
    const next = open.find((index) => itemAt(deck.rooms, index).system) ?? open[0];
    if (next === undefined) break;
    rooms.push((last = next));
  }
  return rooms;
}

/** From the middle of one to the middle of the other. */
function roomsBetween(deck: Deck, from: DeckRoom, to: DeckRoom): number[] {
  const crossed = new Set<number>();
  for (let stretch = 0; stretch <= STRETCHES; stretch++) {
    const tileBetween = (a: number, b: number) => Math.floor(a + ((b - a) * stretch) / STRETCHES);
    const x = tileBetween(from.x + from.width / 2, to.x + to.width / 2);
    const y = tileBetween(from.y + from.height / 2, to.y + to.height / 2);
    const room = deck.roomsByTile[y * deck.width + x];
    if (room) crossed.add(room.index);
  }
  return [...crossed];
}

/** The straight sweep out of a room that crosses the most rooms, and of those the most systems. */
function bestLine(deck: Deck, start: number, mostRooms: number): number[] {
  const lines = itemAt(deck.rooms, start).tiles.flatMap((tile) =>
    HEADINGS.map((heading) => roomsAlong(deck, tile, heading).slice(0, mostRooms)),
  );
  const worth = (line: number[]) => sumOf(line, (index) => (itemAt(deck.rooms, index).system ? 11 : 10));
  return bestOf(lines, worth) ?? [start];
}

function roomsAlong(deck: Deck, tile: number, [dx, dy]: (typeof HEADINGS)[number]): number[] {
  const crossed: number[] = [];
  let [x, y] = [tile % deck.width, Math.floor(tile / deck.width)];
  for (; x >= 0 && x < deck.width && y >= 0 && y < deck.height; x += dx, y += dy) {
    const room = deck.roomsByTile[y * deck.width + x];
    if (room && !crossed.includes(room.index)) crossed.push(room.index);
  }
  return crossed;
}

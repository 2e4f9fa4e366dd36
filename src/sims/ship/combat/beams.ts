import { bestOf, itemAt, sumOf } from '../../../kernel/lists';
import type { Deck } from '../state/deck';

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

/** The straight sweep out of a room that crosses the most rooms, and of those the most systems. */
export function beamLine(deck: Deck, start: number, mostRooms: number): number[] {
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

// A ship's deck as a floor for the grid. Its walls are thin and the grid's are not, so each wall takes a line of cells.
import { range } from '../../../kernel/lists';
import { TERRAIN } from '../../crew/schema';
import { type Deck, isAirlock } from '../../ship/state/deck';
import type { Cell, DeckArea } from '../schema';
import { THINGS } from '../things/table';

export interface ShipFloor {
  /** Row by row. */
  marks: string[][];
  /** In the deck's order. */
  rooms: DeckArea[];
  doorways: Cell[];
}

/** `door` is the mark for every door between two rooms. */
export function floorOf(deck: Deck, door: string): ShipFloor {
  // Counted in half tiles, an odd line runs through tiles, and an even one between them.
  const columns = linesKept(
    deck.width,
    deck.rooms.flatMap(({ x, width }) => [x, x + width]),
  );
  const rows = linesKept(
    deck.height,
    deck.rooms.flatMap(({ y, height }) => [y, y + height]),
  );
  const cellAt = (x: number, y: number): Cell => [columns.indexOf(x), rows.indexOf(y)];
  const rooms = deck.rooms.map(({ name, system, x, y, width, height }): DeckArea => {
    const [at, end] = [cellAt(2 * x + 1, 2 * y + 1), cellAt(2 * (x + width), 2 * (y + height))];
    return { name, system, at, width: end[0] - at[0], height: end[1] - at[1] };
  });
  const floor: ShipFloor = { marks: rows.map(() => columns.map(() => TERRAIN.wall)), rooms, doorways: [] };
  for (const cell of rooms.flatMap(cellsIn)) setMark(floor, cell, TERRAIN.floor);
  for (const way of deck.doors) {
    const cell = cellAt(2 * way.x, 2 * way.y);
    setMark(floor, cell, isAirlock(way) ? THINGS.airlock.marks : door);
    floor.doorways.push(cell);
  }
  return floor;
}

export function cellsIn({ at: [left, top], width, height }: DeckArea): Cell[] {
  return range(height).flatMap((y) => range(width).map((x): Cell => [left + x, top + y]));
}

export function setMark({ marks }: ShipFloor, [x, y]: Cell, mark: string): void {
  marks[y]?.splice(x, 1, mark);
}

/** Between tiles, a line is kept only where some room ends. */
function linesKept(tiles: number, edges: number[]): number[] {
  return range(2 * tiles + 1).filter((line) => line % 2 === 1 || edges.includes(line / 2));
}

import type { Grid } from '../../../kernel/grid-search';
import { idFrom, normalId } from '../../../kernel/fields';
import { itemAt } from '../../../kernel/lists';
import { memoised } from '../../../kernel/memo';
import type { ShipSpec } from '../schema';
import { SYSTEM_IDS, type SystemId, SYSTEMS } from '../systems/list';
import { quoted } from '../../../kernel/words';

/** In tiles from the deck's top left, with the bow to the right. */
export interface Point {
  x: number;
  y: number;
}

export interface DeckRoom extends Point {
  index: number;
  /** What it is drawn with. */
  letter: string;
  id: string;
  name: string;
  system: SystemId | null;
  width: number;
  height: number;
  tiles: number[];
  /** The rooms that share a wall with it, door or no door. */
  neighbours: number[];
}

/** Its place is the middle of the wall it is set in. */
export interface DeckDoor extends Point {
  index: number;
  /** Set in a wall that runs down the drawing. */
  upright: boolean;
  /** A door with one room is an airlock. */
  rooms: DeckRoom[];
  tiles: number[];
}

export interface Deck extends Grid {
  rooms: DeckRoom[];
  doors: DeckDoor[];
  /** With gaps where the drawing has no room. */
  roomsByTile: (DeckRoom | undefined)[];
  roomAt(tile: number): DeckRoom;
}

/**
 * Reads a ship's drawing. Tiles are letters on every second row and column, and a `+` between two, or beside an
 * outer one, is a door.
 */
export const deckOf = memoised(({ plan, holds }: Pick<ShipSpec, 'plan' | 'holds'>): Deck => {
  const marks = plan.flatMap((line, row) => Array.from(line, (letter, column) => ({ letter, row, column })));
  const lettered = marks.filter(({ letter }) => /[a-z]/i.test(letter));
  const left = Math.min(...lettered.map(({ column }) => column));
  const top = Math.min(...lettered.map(({ row }) => row));
  const placed = ({ letter, row, column }: (typeof marks)[number]) => ({
    letter,
    x: (column - left) / 2,
    y: (row - top) / 2,
  });
  const tiles = lettered.map(placed);
  const width = Math.max(...tiles.map(({ x }) => x)) + 1;
  const height = Math.max(...tiles.map(({ y }) => y)) + 1;

  const letters = [...new Set(tiles.map(({ letter }) => letter))];
  const named = nameRooms(letters, holds);
  const rooms = letters.map((letter, index): DeckRoom => {
    const own = tiles.filter((tile) => tile.letter === letter);
    const touching = tiles.filter((tile) => tile.letter !== letter && own.some((mine) => tilesApart(mine, tile) === 1));
    const neighbours = [...new Set(touching.map((tile) => letters.indexOf(tile.letter)))];
    return {
      index,
      letter,
      ...itemAt(named, index),
      ...boundsOf(own),
      tiles: own.map(({ x, y }) => y * width + x),
      neighbours,
    };
  });
  const roomsByTile: DeckRoom[] = [];
  for (const room of rooms) for (const tile of room.tiles) roomsByTile[tile] = room;

  const doorMarks = marks.filter(({ letter }) => letter === '+').map(placed);
  const doors = doorMarks.map(({ x, y }, index) => {
    const beside = tiles.filter((tile) => tilesApart(tile, { x, y }) === 0.5);
    const joined = beside.map((tile) => tile.y * width + tile.x);
    const sides = joined.map((tile) => itemAt(roomsByTile, tile));
    return { index, x: x + 0.5, y: y + 0.5, upright: Number.isInteger(y), rooms: sides, tiles: joined };
  });

  return {
    width,
    height,
    rooms,
    doors,
    roomsByTile,
    roomAt: (tile) => itemAt(roomsByTile, tile),
    stepCost: (from, to) => (roomsByTile[from] === roomsByTile[to] || doorBetween(doors, from, to) ? 1 : 0),
  };
});

export function doorBetween(doors: DeckDoor[], from: number, to: number): DeckDoor | undefined {
  return doors.find(({ tiles }) => tiles.includes(from) && tiles.includes(to));
}

export function findRoom(deck: Deck, id: string): DeckRoom | undefined {
  return deck.rooms.find((room) => room.id === id);
}

export function middleOf(deck: Deck, tile: number): Point {
  return { x: (tile % deck.width) + 0.5, y: Math.floor(tile / deck.width) + 0.5 };
}

export function isAirlock(door: DeckDoor): boolean {
  return door.rooms.length === 1;
}

export function noSuchRoom({ spec }: { spec: ShipSpec }, id: string): string {
  return `The ${spec.name} has no room called ${quoted(id)}.`;
}

export function tilesApart(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

function nameRooms(letters: string[], holds: ShipSpec['holds']): Pick<DeckRoom, 'id' | 'name' | 'system'>[] {
  const rooms = letters.map((letter) => {
    const system = SYSTEM_IDS.find((id) => SYSTEMS[id].letter === letter) ?? null;
    const name = system ? SYSTEMS[system].name : (holds[letter] ?? `Hold ${letter.toUpperCase()}`);
    return { id: system ?? idFrom(name, `hold_${letter}`), name, system };
  });
  // Of two that want one id, a system has it, or else the hold whose name spells it.
  const rank = ({ id, name, system }: (typeof rooms)[number]) => (system ? 0 : id === normalId(name) ? 1 : 2);
  const taken: string[] = [];
  for (const room of rooms.toSorted((a, b) => rank(a) - rank(b)))
    taken.push((room.id = idFrom(room.id, 'hold', taken)));
  return rooms;
}

function boundsOf(tiles: Point[]): Pick<DeckRoom, 'x' | 'y' | 'width' | 'height'> {
  const [first, last] = [itemAt(tiles, 0), itemAt(tiles, tiles.length - 1)];
  return { x: first.x, y: first.y, width: last.x - first.x + 1, height: last.y - first.y + 1 };
}

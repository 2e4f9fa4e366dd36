import { itemAt } from '../../kernel/lists';
import type { Cell, Fighter } from '../battle/schema';
import type { Derelict, Room } from './schema';

export const AIRLOCK = 0;

export function emptyRoom(id: string, name: string, at: Cell): Room {
  return {
    id,
    name,
    at,
    exits: [],
    depth: 0,
    monsters: [],
    visible: 0,
    matchTo: null,
    hazard: null,
    scrap: 0,
    items: [],
    status: 'unknown',
    visits: 0,
  };
}

export function join(rooms: Room[], a: number, b: number): void {
  if (a === b || itemAt(rooms, a).exits.includes(b)) return;
  itemAt(rooms, a).exits.push(b);
  itemAt(rooms, b).exits.push(a);
}

export function hereIndex({ path }: Derelict): number {
  return path.at(-1) ?? AIRLOCK;
}

export function here(derelict: Derelict): Room {
  return itemAt(derelict.rooms, hereIndex(derelict));
}

/** The vault is on the plan from the start, and a sealed door has the name of what is behind it. */
export function knownRooms({ rooms, vault }: Derelict): Room[] {
  const isCleared = (index: number) => itemAt(rooms, index).status === 'cleared';
  return rooms.filter(
    ({ status, sealed }, index) => status !== 'unknown' || index === vault || sealed?.some(isCleared),
  );
}

export function living(fighters: Fighter[]): Fighter[] {
  return fighters.filter(({ health }) => health > 0);
}

/** All that the team, the screen or a bot may know of a room's monsters. */
export function knownMonsters({ monsters, visible, status }: Room): Fighter[] {
  return status === 'unknown' ? [] : living(monsters.slice(0, visible));
}

interface Ring {
  /** All at the same number of doors from the start. */
  rooms: number[];
  /** The way to one of them, its first room last. */
  routeTo(room: number): number[];
}

/** Spreads out from a room, ring by ring, going on only through those that `canPass`. Exits need not follow the grid. */
export function* ringsFrom(rooms: Room[], start: number, canPass: (room: Room) => boolean): Generator<Ring> {
  const cameFrom = new Map([[start, start]]);
  function routeTo(end: number): number[] {
    const route: number[] = [];
    for (let room = end; room !== start; room = cameFrom.get(room) ?? start) route.push(room);
    return route;
  }
  for (let ring = [start]; ring.length > 0;) {
    yield { rooms: ring, routeTo };
    const next: number[] = [];
    for (const index of ring) {
      const room = itemAt(rooms, index);
      for (const exit of index === start || canPass(room) ? room.exits : []) {
        if (cameFrom.has(exit)) continue;
        cameFrom.set(exit, index);
        next.push(exit);
      }
    }
    ring = next;
  }
}

/** The way to each room that the team can be sent to: those next door, and in a short wreck any that it can walk to. */
export function routesOpen(derelict: Derelict): number[][] {
  if (!derelict.short) return here(derelict).exits.map((exit) => [exit]);
  const [, ...rings] = ringsFrom(derelict.rooms, hereIndex(derelict), ({ status }) => status === 'cleared');
  return rings.flatMap((ring) => ring.rooms.map((index) => ring.routeTo(index)));
}

/** Sets each room's depth, and returns those that can be reached, nearest first. */
export function measureDepths(rooms: Room[]): number[] {
  return [...ringsFrom(rooms, AIRLOCK, () => true)].flatMap((ring, depth) => {
    for (const index of ring.rooms) itemAt(rooms, index).depth = depth;
    return ring.rooms;
  });
}

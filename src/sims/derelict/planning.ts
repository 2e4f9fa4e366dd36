// The team's own choice of door, made only on what it has seen.
import { copyState } from '../../kernel/copy';
import { bestOf, itemAt } from '../../kernel/lists';
import type { Fighter } from '../battle/schema';
import { drinkUntil } from './potions';
import { perceivedRating } from './rating';
import { AIRLOCK, hereIndex, ringsFrom } from './rooms';
import type { Derelict, DerelictContext, Plan, Room } from './schema';

interface Door {
  index: number;
  room: Room;
  route(): number[];
}

const isCleared = ({ status }: Room) => status === 'cleared';
const isWorthTrying = ({ status }: Room) => status === 'peeked' || status === 'met';

export function isAcceptable(room: Room, party: Fighter[], threshold: number): boolean {
  return outlookFor(perceivedRating(room, party), threshold) === 'willing';
}

/** Whether the team would take such a door by itself, might if its nerve holds, or never would. */
export function outlookFor(rating: number, threshold: number): 'willing' | 'nervous' | 'unwilling' {
  if (rating === 0 || rating < threshold) return 'willing';
  return nerveChance(rating, threshold) > 0 ? 'nervous' : 'unwilling';
}

/** From 0 to 1. */
export function nerveChance(rating: number, threshold: number): number {
  return threshold > 0 ? Math.max(0, Math.min(1, 2 - rating / threshold)) : 0;
}

export function choosePlan(derelict: Derelict, { derive }: DerelictContext): Plan {
  const { party, threshold } = derelict;
  const safe = safeDoor(derelict, party);
  if (safe) return toward('explore', safe);

  const healed = copyState(party);
  drinkUntil(healed, () => false);
  const safeOnceHealed = safeDoor(derelict, healed);
  if (safeOnceHealed) return toward('heal', safeOnceHealed);

  const least = bestOf([...doorsByDistance(derelict)].flat(), ({ room }) => -perceivedRating(room, party));
  // The roll comes from the door's own stream, so that asking again gives the same answer.
  const dares =
    least && derive(`nerve/${least.room.id}`).next() < nerveChance(perceivedRating(least.room, party), threshold);
  return dares ? toward('nerve', least) : planHome(derelict, 'retreat', least?.index ?? null);
}

export function planHome(derelict: Derelict, kind: 'retreat' | 'recalled', door: number | null): Plan {
  for (const ring of ringsFrom(derelict.rooms, hereIndex(derelict), isCleared)) {
    if (ring.rooms.includes(AIRLOCK)) return { kind, door, route: ring.routeTo(AIRLOCK) };
  }
  throw new Error('The way that the team came has gone.');
}

/** The vault first, else the nearest, and of equally near ones the safest. */
function safeDoor(derelict: Derelict, party: Fighter[]): Door | undefined {
  const { rooms, vault, threshold } = derelict;
  const prize = itemAt(rooms, vault);
  // A log or a drone can show the vault long before there is a way to it.
  const isReached = prize.exits.some((exit) => isCleared(itemAt(rooms, exit)));
  const isVaultOpen = isReached && isWorthTrying(prize) && isAcceptable(prize, party, threshold);
  for (const doors of doorsByDistance(derelict)) {
    const open = doors.filter(({ index, room }) =>
      isVaultOpen ? index === vault : isAcceptable(room, party, threshold),
    );
    if (open.length > 0) return bestOf(open, ({ room }) => -perceivedRating(room, party));
  }
  return undefined;
}

function* doorsByDistance(derelict: Derelict): Generator<Door[]> {
  for (const ring of ringsFrom(derelict.rooms, hereIndex(derelict), isCleared)) {
    const doors = ring.rooms.map((index) => ({
      index,
      room: itemAt(derelict.rooms, index),
      route: () => ring.routeTo(index),
    }));
    yield doors.filter(({ room }) => isWorthTrying(room));
  }
}

function toward(kind: Plan['kind'], door: Door): Plan {
  return { kind, route: door.route(), door: door.index };
}

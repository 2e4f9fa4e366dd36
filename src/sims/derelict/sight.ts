// What the team comes to know of rooms that it has not entered.
import { itemAt } from '../../kernel/lists';
import { perceivedRating, scaleToRating } from './rating';
import { here } from './rooms';
import type { Derelict, DerelictContext, Room } from './schema';

/** The bars with which the ship's Sensors see a door further, and one more monster at each. */
export const SENSOR_BARS = { further: 2, sharper: 3 };

export function peek(derelict: Derelict, { emit, setup }: DerelictContext): void {
  const { rooms, party } = derelict;
  const seesFurther = (setup.help?.sensors ?? 0) >= SENSOR_BARS.further;
  for (const room of here(derelict).exits.map((exit) => itemAt(rooms, exit))) {
    glimpse(derelict, room);
    if (seesFurther) chart(derelict, room);
    if (room.status === 'peeked') emit({ kind: 'peek', room: room.id, perceived: perceivedRating(room, party) });
  }
}

/** Shows all of its monsters. */
export function expose(derelict: Derelict, room: Room): void {
  glimpse(derelict, room);
  room.visible = room.monsters.length;
  room.exposed = true;
}

/** Shows its doors, and what can be seen through them. */
export function chart(derelict: Derelict, room: Room): void {
  room.charted = true;
  for (const exit of room.exits) glimpse(derelict, itemAt(derelict.rooms, exit));
}

export function revealVault(derelict: Derelict): void {
  const room = itemAt(derelict.rooms, derelict.vault);
  expose(derelict, room);
  room.foretold = true;
}

function glimpse({ party }: Derelict, room: Room): void {
  if (room.status !== 'unknown') return;
  room.status = 'peeked';
  if (room.matchTo !== null) scaleToRating(room.monsters, party, room.matchTo);
}

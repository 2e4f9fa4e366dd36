import { findRoute } from '../../../kernel/grid-search';
import { itemAt } from '../../../kernel/lists';
import { statOf } from '../../crew/sheet';
import type { Combatant, Ruling } from '../state/combatant';
import { type DeckRoom, doorBetween, findRoom, noSuchRoom } from '../state/deck';
import { isStunned } from './stun';
import { forcingSteps, isSealedOff } from '../combat/door-strength';
import type { CommandOf, Crew, ShipContext, Side } from '../schema';
import { memberCalled } from './members';

/** Divided by speed: 18 steps a tile for a human. */
const STRIDE_STEPS = 108;

export function stepsPerTile(member: Crew): number {
  return Math.round(STRIDE_STEPS / Math.max(1, statOf(member, 'speed')));
}

/** The tile that someone stands on, or is walking to. Nobody else on their side may end a walk there. */
export function claimedTile(member: Crew): number {
  return member.route.at(-1) ?? member.tile;
}

/** In a room of the host ship. Boarders fill it from the other end, so that a fight has two sides to see. */
export function freeTile(host: Combatant, side: Side, room: DeckRoom): number | undefined {
  const isFree = (tile: number) =>
    !host.fight.crew.some((other) => other.side === side && other.aboard === host.side && claimedTile(other) === tile);
  return side === host.side ? room.tiles.find(isFree) : room.tiles.findLast(isFree);
}

/** In the room or, if it is full, as near as there is space. */
export function freeTileNear(host: Combatant, side: Side, room: DeckRoom): number | undefined {
  const rooms = [room, ...room.neighbours.map((index) => itemAt(host.deck.rooms, index)), ...host.deck.rooms];
  return rooms.map((candidate) => freeTile(host, side, candidate)).find((free) => free !== undefined);
}

/** Where one of a ship's own crew is put. With more of them than tiles, they share. */
export function homeTile(home: Combatant, room: DeckRoom): number {
  return freeTileNear(home, home.side, room) ?? itemAt(room.tiles, 0);
}

/** A boarder for whom the other ship has no tile stays behind. */
export function materialise(host: Combatant, member: Crew, room: DeckRoom): void {
  const tile = member.side === host.side ? homeTile(host, room) : freeTileNear(host, member.side, room);
  if (tile === undefined) return;
  const arrival: Partial<Crew> = {
    aboard: host.side,
    tile,
    route: [],
    walkSteps: 0,
    doorSteps: 0,
    posted: false,
    task: 'idle',
  };
  Object.assign(member, arrival);
}

export function orderMove(combatant: Combatant, command: CommandOf<'move_crew'>): Ruling {
  const member = memberCalled(combatant, command.crew);
  if (typeof member === 'string') return member;
  if (member.isControlled) return `${member.name} is under their control.`;
  const host = combatant.of(member.aboard);
  const room = findRoom(host.deck, command.room);
  if (!room) return noSuchRoom(host, command.room);
  if (!room.tiles.includes(claimedTile(member)) && freeTile(host, member.side, room) === undefined)
    return `${room.name} is full.`;
  return () => {
    sendTo(host, member, room);
    member.posted = true;
  };
}

/** Does nothing if the room is full. Someone caught between two tiles finishes that stride before turning. */
export function sendTo(host: Combatant, member: Crew, room: DeckRoom): void {
  const goal = room.tiles.includes(claimedTile(member)) ? undefined : freeTile(host, member.side, room);
  if (goal === undefined) return;
  const stride = member.walkSteps > 0 ? member.route.slice(0, 1) : [];
  const onward = findRoute(host.deck, stride[0] ?? member.tile, { isMet: (tile) => tile === goal }) ?? [];
  member.route = [...stride, ...onward];
  member.doorSteps = 0;
  member.task = member.route.length > 0 ? 'walking' : 'idle';
}

export function walk(host: Combatant, member: Crew, { emit }: ShipContext): void {
  const next = member.route[0];
  if (next === undefined || isStunned(host, member) || (member.walkSteps === 0 && isHeldUp(host, member, next))) return;
  member.task = 'walking';
  member.walkSteps += 1;
  if (member.walkSteps < stepsPerTile(member)) return;
  member.walkSteps = 0;
  member.tile = next;
  member.route.shift();
  if (member.route.length > 0) return;
  member.task = 'idle';
  emit({
    kind: 'crew_arrived',
    side: member.side,
    crew: member.id,
    name: member.name,
    room: host.deck.roomAt(next).id,
  });
}

/** A door that has to be forced is left open. */
function isHeldUp(host: Combatant, member: Crew, next: number): boolean {
  const door = doorBetween(host.deck.doors, member.tile, next);
  if (door && member.side !== host.side && isSealedOff(host, door)) {
    member.task = 'forcing_door';
    return true;
  }
  const steps = door && !host.ship.doors[door.index] ? forcingSteps(host, member) : 0;
  if (member.doorSteps < steps) {
    member.doorSteps += 1;
    member.task = 'forcing_door';
    return true;
  }
  if (door && steps > 0) host.ship.doors[door.index] = true;
  member.doorSteps = 0;
  return false;
}

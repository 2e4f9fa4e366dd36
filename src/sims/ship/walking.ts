import { findRoute } from '../../kernel/grid-search';
import { type Deck, deckOf, type DeckRoom, findRoom } from './deck';
import type { CommandOf, Crew, Fight, ShipContext, ShipSetup, Side } from './schema';

export const STEPS_PER_TILE = 18;

/** The tile that someone stands on, or is walking to. Nobody else may end a walk there. */
export function claimedTile(member: Crew): number {
  return member.route.at(-1) ?? member.tile;
}

export function freeTile(crew: Crew[], side: Side, room: DeckRoom): number | undefined {
  return room.tiles.find((tile) => !crew.some((other) => other.side === side && claimedTile(other) === tile));
}

export function moveRefusal(
  fight: Fight,
  side: Side,
  command: CommandOf<'move_crew'>,
  setup: ShipSetup,
): string | null {
  const member = findCrew(fight, side, command.crew);
  if (!member) return `Nobody aboard is called "${command.crew}".`;
  const room = findRoom(deckOf(setup[side]), command.room);
  if (!room) return `The ship has no room called "${command.room}".`;
  if (room.tiles.includes(claimedTile(member))) return null;
  return freeTile(fight.crew, side, room) === undefined ? `${room.name} is full.` : null;
}

export function moveCrew(fight: Fight, side: Side, command: CommandOf<'move_crew'>, setup: ShipSetup): void {
  const deck = deckOf(setup[side]);
  const member = findCrew(fight, side, command.crew);
  const room = findRoom(deck, command.room);
  if (!member || !room || room.tiles.includes(claimedTile(member))) return;
  const tile = freeTile(fight.crew, side, room);
  if (tile !== undefined) setOff(member, deck, tile);
}

export function walk(member: Crew, { setup, emit }: ShipContext): void {
  const next = member.route[0];
  if (next === undefined) return;
  member.walkSteps += 1;
  if (member.walkSteps < STEPS_PER_TILE) return;
  member.walkSteps = 0;
  member.tile = next;
  member.route.shift();
  if (member.route.length > 0) return;
  emit({ kind: 'crew_arrived', side: member.side, crew: member.id, room: deckOf(setup[member.side]).roomAt(next).id });
}

function findCrew(fight: Fight, side: Side, id: string): Crew | undefined {
  return fight.crew.find((member) => member.side === side && member.id === id);
}

/** Someone caught between two tiles finishes that stride before turning. */
function setOff(member: Crew, deck: Deck, goal: number): void {
  const stride = member.walkSteps > 0 ? member.route.slice(0, 1) : [];
  const onward = findRoute(deck, stride[0] ?? member.tile, { isMet: (tile) => tile === goal });
  if (onward) member.route = [...stride, ...onward];
}

// A boarding action on the player's own ship: what the boarders come for, and where everyone starts.
import { bestOf, itemAt } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import { clamp } from '../../../kernel/vector';
import type { StatusEffect } from '../../crew/schema';
import { type Deck, type DeckRoom, findRoom } from '../../ship/state/deck';
import type { SystemId } from '../../ship/systems/list';
import { awayTeamOf } from '../aftermath';
import { Field } from '../grid/field';
import { distance, isSameCell, point } from '../grid/geometry';
import type { Cell, DeckArea, Fighter, Lineup, Monster, Unit } from '../schema';
import { DOOR_BLOWS, THINGS } from '../things/table';
import { crewEncounter, drawEncounter, numbered, withOwnIds } from './encounters';
import { bringOn, enlist, nearestFreeCell } from './placement';
import { cellsIn, floorOf, setMark, type ShipFloor } from './ship-floor';

const RAID = { rounds: 6, targets: 3, losses: 2 };
/** Boarders come for two of these, if the ship has them, and for one system more. */
const PRIZED: SystemId[] = ['weapons', 'shields', 'engines'];
const OWN_DECK: StatusEffect = { kind: 'stat', stat: 'speed', amount: 12, rounds: RAID.rounds + 1, name: 'Own deck' };

export interface Boarding {
  name: string;
  depth: number;
  deck: Deck;
  /** The working bars of Doors. With none, every door starts open. */
  doors: number;
  /** `post` is a room's id. */
  crew: { fighter: Fighter; post: string }[];
  monsters: Monster[];
}

export function boardingLineup(boarding: Boarding, random: Random): Lineup {
  const { name, deck, doors, crew } = boarding;
  const doorBlows = clamp(doors, 1, DOOR_BLOWS.most);
  const floor = floorOf(deck, doors > 0 ? `${doorBlows}` : THINGS.open_door.marks);
  const areaOf = ({ index }: DeckRoom) => itemAt(floor.rooms, index);
  const team = awayTeamOf(crew.map(({ fighter }) => ({ ...fighter, effects: [...fighter.effects, OWN_DECK] })));
  const boarders = numbered(withOwnIds(drawBoarders(boarding, random), team));
  const targets = drawTargets(deck, random).slice(0, Math.min(RAID.targets, boarders.length));
  for (const room of deck.rooms) furnish(floor, areaOf(room), targets.includes(room));

  const losses = clamp(targets.length, 1, RAID.losses);
  const ours = team.map((fighter) => enlist(fighter, 'player'));
  const theirs = boarders.map((fighter) => enlist(fighter, 'enemy'));
  const lineup: Lineup = {
    name,
    map: floor.marks.map((row) => row.join('')),
    rules: { alwaysHit: false, doorBlows },
    units: [...ours, ...theirs],
    script: [],
    objective: { kind: 'repel', rounds: RAID.rounds, losses, rooms: floor.rooms },
  };
  const field = new Field(lineup);
  ours.forEach((unit, index) => {
    const post = findRoom(deck, itemAt(crew, index).post) ?? itemAt(deck.rooms, 0);
    placeInRoom(field, unit, areaOf(post), random);
  });
  const breaches = (targets.length > 0 ? targets : deck.rooms).map((room) => breachFor(deck, room, targets, random));
  theirs.forEach((unit, index) => placeInRoom(field, unit, areaOf(itemAt(breaches, index % breaches.length)), random));
  return lineup;
}

/** They are drawn for the depth and for how many stand against them, but never for how well those are armed. */
function drawBoarders({ depth, crew, monsters }: Boarding, random: Random): Fighter[] {
  // Nothing large fits through a ship's doors. If an event names only large foes, it gets smaller ones of the kind.
  const fitting = monsters.filter(({ size }) => size !== 'large');
  const cast = fitting.length > 0 ? fitting : monsters.map((monster): Monster => ({ ...monster, size: 'medium' }));
  const { budget, least } = crewEncounter(depth, crew.length);
  // Where all are dear, matching the crew in number would overspend.
  const affordable = Math.floor(budget / Math.min(...cast.map(({ threat }) => threat)));
  return drawEncounter(cast, { depth, budget, least: clamp(affordable, 1, least), most: crew.length + 1 }, random);
}

function drawTargets({ rooms }: Deck, random: Random): DeckRoom[] {
  const systems = random.shuffled(rooms.filter(({ system }) => system));
  const prized = systems.filter(({ system }) => system && PRIZED.includes(system)).slice(0, 2);
  return [...prized, ...systems.filter((room) => !prized.includes(room))];
}

/** They cut in at the first system that they have come for, and one door away from each of the others. */
function breachFor({ doors }: Deck, target: DeckRoom, targets: DeckRoom[], random: Random): DeckRoom {
  const beside = doors.flatMap(({ rooms }) => (rooms.includes(target) ? rooms : []));
  const open = beside.filter((room) => room !== target && !targets.includes(room));
  return open.length > 0 && target !== targets[0] ? random.pick(open) : target;
}

/** A console goes as far from the doors as it can, and a hold keeps a canister in a corner that leads nowhere. */
function furnish(floor: ShipFloor, room: DeckArea, isTarget: boolean): void {
  const clearance = (cell: Cell) => Math.min(...floor.doorways.map((door) => distance(point(door), point(cell))));
  const [[left, top], cells] = [room.at, cellsIn(room)];
  const [right, bottom] = [left + room.width - 1, top + room.height - 1];
  const corners = cells.filter(([x, y]) => (x === left || x === right) && (y === top || y === bottom));
  const corner = bestOf(corners, clearance) ?? room.at;
  if (isTarget) {
    room.console = [...corner];
    setMark(floor, corner, THINGS.console.marks.charAt(0));
  } else if (!room.system && room.width > 1 && room.height > 1 && clearance(corner) > 1)
    setMark(floor, corner, THINGS.canister.marks);
}

/** In the room if it has space, or else near it. Whoever finds no space on the whole ship stays out of it. */
function placeInRoom(field: Field, unit: Unit, room: DeckArea, random: Random): void {
  const free = cellsIn(room).filter((cell) => field.canStand(unit, cell));
  const clear = free.filter((cell) => !room.console || !isSameCell(cell, room.console));
  const cell = clear.length > 0 ? random.pick(clear) : nearestFreeCell(field, unit, room.at);
  if (cell) bringOn(field, unit, cell);
}

// A hull is generated from its rooms and its look. It is measured from the middle of the deck, bow to the right.
import { range } from '../../../kernel/lists';
import type { HullLook } from '../../../sims/ship/schema';
import { type Box, boxAround, centreOf, type Corner, type Point, type Size } from '../../render/geometry';
import { NOSES } from './noses';
import { type Wing, WINGS } from './wings';

/** A deck tile's side, in hull units. */
export const TILE = 40;
export const NOZZLE_LENGTH = 30;
const ARMOUR = 19;
const SHOULDER = 10;
const STERN_TAPER = 1.1;
const SHIELD_CLEARANCE = 14;

/** In tiles. */
export interface Layout extends Size {
  rooms: readonly Box[];
}

export interface Ellipse extends Point {
  radiusX: number;
  radiusY: number;
}

export interface Hull {
  look: HullLook;
  deck: Box;
  rooms: Box[];
  outline: Corner[];
  /** The middle of the deck's front edge. */
  bow: Point;
  wing: Wing;
  /** The mouth of each engine. */
  nozzles: (Point & { radius: number })[];
  /** The rooms that its guns are mounted in, slot by slot, if they are not on its wings. */
  gunRooms?: Box[];
  bounds: Box;
  shield: Ellipse;
}

export function shapeHull(layout: Layout, look: HullLook): Hull {
  const deck = onDeck(layout, { x: 0, y: 0, width: layout.width, height: layout.height });
  const rooms = layout.rooms.map((room) => onDeck(layout, room));
  const nose = NOSES[look.nose];
  const sectionAt = (x: number) => section(rooms, x, nose.taper);
  const [stern, bow] = [sectionAt(deck.x - ARMOUR), sectionAt(-deck.x + SHOULDER)];
  const stations = range((deck.width + SHOULDER) / SHOULDER + 1).map((index) => deck.x + (index - 1) * SHOULDER);
  const sections = [stern, ...stations.map(sectionAt), bow];
  const edge = (side: number): Corner[] => [
    ...sections.map(({ x, middle, half }): Corner => [x, middle + side * half]),
    ...nose.edge(bow.half).map(([x, y]): Corner => [bow.x + x, bow.middle + side * y]),
  ];
  const outline = [...edge(-1), ...edge(1).toReversed()];

  const wing = WINGS[look.wings](deck.width, deck.height / 2 + ARMOUR);
  const placement = (stern.half * 2) / look.engines;
  const nozzles = range(look.engines).map((index) => ({
    x: stern.x - NOZZLE_LENGTH,
    y: stern.middle - stern.half + placement * (index + 0.5),
    radius: Math.min(placement * 0.42, 44 - look.engines * 6),
  }));
  const extremes = [
    ...outline,
    ...wingCorners(wing),
    ...nozzles.flatMap(({ x, y, radius }): Corner[] => [
      [x, y - radius],
      [x, y + radius],
    ]),
  ];
  const bounds = boxAround(extremes, 10);
  return {
    look,
    deck,
    rooms,
    outline,
    bow: { x: -deck.x, y: bow.middle },
    wing,
    nozzles,
    bounds,
    shield: enclose(extremes, bounds),
  };
}

/** From tiles to hull units. */
export function onDeck(layout: Size, { x, y, width = 0, height = 0 }: Point & Partial<Size>): Box {
  return {
    x: (x - layout.width / 2) * TILE,
    y: (y - layout.height / 2) * TILE,
    width: width * TILE,
    height: height * TILE,
  };
}

/** The body drapes over the rooms, sloping away fore and aft of each, so a narrow deck gives a waist. */
function section(rooms: Box[], x: number, taper: number) {
  const fall = (room: Box) =>
    Math.max(0, (room.x - SHOULDER - x) * STERN_TAPER, (x - room.x - room.width - SHOULDER) * taper);
  const top = Math.min(...rooms.map((room) => room.y - ARMOUR + fall(room)));
  const bottom = Math.max(...rooms.map((room) => room.y + room.height + ARMOUR - fall(room)));
  return { x, middle: (top + bottom) / 2, half: (bottom - top) / 2 };
}

function wingCorners({ plates, pods, muzzle }: Wing): Corner[] {
  const podEnds = pods.flatMap(({ x, y, width, height }): Corner[] => [
    [x, y + height],
    [x + width, y + height],
  ]);
  return [...plates.flat(), ...podEnds, muzzle].flatMap(([x, y]): Corner[] => [
    [x, y],
    [x, -y],
  ]);
}

/** Of a few ellipses that hold every corner, the tightest. */
function enclose(corners: Corner[], bounds: Box): Ellipse {
  const tries = range(81).map((index) => {
    const x = centreOf(bounds).x + ((index % 9) - 4) * 10;
    const aspect = 1 + Math.floor(index / 9) * 0.1;
    const radius = Math.max(...corners.map(([cornerX, cornerY]) => Math.hypot((cornerX - x) / aspect, cornerY)));
    return { x, y: 0, radiusX: radius * aspect + SHIELD_CLEARANCE, radiusY: radius + SHIELD_CLEARANCE };
  });
  return tries.reduce((best, next) => (next.radiusX * next.radiusY < best.radiusX * best.radiusY ? next : best));
}

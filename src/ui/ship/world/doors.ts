import { itemAt } from '../../../kernel/lists';
import { type Deck, type DeckDoor, isAirlock, middleOf } from '../../../sims/ship/deck';
import type { CrewSummary, ShipSummary } from '../../../sims/ship/summary';
import { angleBetween, ORIGIN, type Point, pointBetween } from '../../kit/canvas/geometry';
import { glow } from '../../kit/canvas/glow';
import { INK, type Pen, posed } from '../../kit/canvas/shapes';
import { PALETTE } from '../../kit/palette';
import { placeOf } from './crew-places';
import { onDeck } from './hull/hull-shape';
import { paintVenting } from './troubles';

const LEAF = { length: 11, thickness: 7, slide: 9 };
const COLOURS = { inner: '#e0b04c', airlock: '#c9d6e6', sill: '#1c2a40', unseen: '#6d6250' };
/** In tiles: a door starts to open for someone this near. Standing beside it is just too far. */
const OPENS_WITHIN = 0.5;

/** Doors stand open, slide open for whoever is passing through, and shudder while they are forced. */
export function paintDoors(pen: Pen, deck: Deck, aboard: CrewSummary[], ship?: ShipSummary, steps = 0): void {
  const people = aboard.map(placeOf);
  const forced = aboard.flatMap((member) =>
    member.task === 'forcing_door' && member.route[0] ? pointBetween(member, member.route[0], 0.5) : [],
  );
  for (const door of deck.doors) {
    const at = onDeck(deck, door);
    const isOpen = ship?.doors?.[door.index];
    const isForced = nearness(door, forced) > 0;
    const gap = isForced ? 1 + Math.sin(steps) : LEAF.slide * (isOpen ? 1 : Math.min(1, 3 * nearness(door, people)));
    const shut = isAirlock(door) ? COLOURS.airlock : COLOURS.inner;
    const colour = isForced ? PALETTE.harm : ship?.doors === null ? COLOURS.unseen : shut;
    const length = LEAF.length - (isOpen ? 4 : 0);
    posed(pen, { ...at, angle: door.upright ? Math.PI / 2 : 0 }, () => {
      paintStrip(pen, -length - gap, (length + gap) * 2, gap > 0 ? COLOURS.sill : INK, 0);
      for (const x of [-length - gap, gap]) paintStrip(pen, x, length, colour, 0.7);
      if (isForced) glow(pen, ORIGIN, 18, PALETTE.warn, 0.6 + 0.4 * Math.sin(steps * 0.7));
    });
    if (!ship || !isOpen || !isAirlock(door)) continue;
    const { air } = itemAt(ship.rooms, itemAt(door.rooms, 0).index);
    paintVenting(pen, at, angleBetween(middleOf(deck, itemAt(door.tiles, 0)), door), air ?? 0, steps);
  }
}

/** There are dozens of doors in every frame, and plain rectangles cost a fraction of outlined paths. */
function paintStrip(pen: Pen, x: number, length: number, colour: string, inset: number): void {
  pen.fillStyle = colour;
  pen.fillRect(x + inset, inset - LEAF.thickness / 2, length - inset * 2, LEAF.thickness - inset * 2);
}

/** From 0, with nobody within reach of the door, to 1. */
function nearness(door: DeckDoor, points: Point[]): number {
  return 1 - Math.min(OPENS_WITHIN, ...points.map(({ x, y }) => Math.hypot(x - door.x, y - door.y))) / OPENS_WITHIN;
}

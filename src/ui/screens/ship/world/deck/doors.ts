import { itemAt } from '../../../../../kernel/lists';
import { between } from '../../../../../kernel/vector';
import { type Deck, type DeckDoor, isAirlock, middleOf } from '../../../../../sims/ship/state/deck';
import type { CrewSummary, ShipSummary } from '../../../../../sims/ship/view/summary';
import { angleBetween, type Point, pointBetween } from '../../../../render/geometry';
import { glow } from '../../../../render/pen/glow';
import { INK, type Pen, posed } from '../../../../render/pen/shapes';
import { PALETTE } from '../../../../theme/palette';
import { placeOf } from './crew-places';
import { onDeck } from '../../../../art/hull/hull-shape';
import { paintVenting } from './troubles';

const LEAF = { length: 11, thickness: 7, slide: 9 };
const COLOURS = { inner: '#e0b04c', airlock: '#c9d6e6', sill: '#1c2a40', unseen: '#6d6250' };
/** In tiles: a door starts to open for someone this near. Standing beside it is just too far. */
const OPENS_WITHIN = 0.5;

/** For the still layer. */
export function paintShutDoors(pen: Pen, deck: Deck, isUnseen = false): void {
  for (const door of deck.doors) paintDoor(pen, deck, door, shutColour(door, isUnseen), 0, LEAF.length);
}

/** Over the shut ones: doors stand open, slide open for whoever is passing through, and shudder while they are forced. */
export function paintMovedDoors(pen: Pen, deck: Deck, aboard: CrewSummary[], ship: ShipSummary, steps: number): void {
  const walkers = aboard.filter(({ task }) => task === 'walking').map(placeOf);
  const forced = aboard.flatMap((member) =>
    member.task === 'forcing_door' && member.route[0] ? pointBetween(member, member.route[0], 0.5) : [],
  );
  for (const door of deck.doors) {
    const isOpen = ship.doors?.[door.index];
    const isForced = nearness(door, forced) > 0;
    const gap = isForced ? 1 + Math.sin(steps) : LEAF.slide * (isOpen ? 1 : Math.min(1, 3 * nearness(door, walkers)));
    if (gap === 0 && !isForced) continue;
    const at = onDeck(deck, door);
    const colour = isForced ? PALETTE.harm : shutColour(door, ship.doors === null);
    paintDoor(pen, deck, door, colour, gap, LEAF.length - (isOpen ? 4 : 0));
    if (isForced) glow(pen, at, 18, PALETTE.warn, 0.6 + 0.4 * Math.sin(steps * 0.7));
    if (!isOpen || !isAirlock(door)) continue;
    const { air } = itemAt(ship.rooms, itemAt(door.rooms, 0).index);
    paintVenting(pen, at, angleBetween(middleOf(deck, itemAt(door.tiles, 0)), door), air ?? 0, steps);
  }
}

function shutColour(door: DeckDoor, isUnseen: boolean): string {
  return isUnseen ? COLOURS.unseen : isAirlock(door) ? COLOURS.airlock : COLOURS.inner;
}

function paintDoor(pen: Pen, deck: Deck, door: DeckDoor, colour: string, gap: number, length: number): void {
  posed(pen, { ...onDeck(deck, door), angle: door.upright ? Math.PI / 2 : 0 }, () => {
    paintStrip(pen, -length - gap, (length + gap) * 2, gap > 0 ? COLOURS.sill : INK, 0);
    for (const x of [-length - gap, gap]) paintStrip(pen, x, length, colour, 0.7);
  });
}

function paintStrip(pen: Pen, x: number, length: number, colour: string, inset: number): void {
  pen.fillStyle = colour;
  pen.fillRect(x + inset, inset - LEAF.thickness / 2, length - inset * 2, LEAF.thickness - inset * 2);
}

/** From 0, with nobody within reach of the door, to 1. */
function nearness(door: DeckDoor, points: Point[]): number {
  let nearest = OPENS_WITHIN;
  for (const point of points) nearest = Math.min(nearest, between(door, point));
  return 1 - nearest / OPENS_WITHIN;
}

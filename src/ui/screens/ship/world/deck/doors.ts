import { itemAt } from '../../../../../kernel/lists';
import { between } from '../../../../../kernel/vector';
import { type Deck, type DeckDoor, isAirlock, middleOf } from '../../../../../sims/ship/state/deck';
import type { CrewSummary, ShipSummary } from '../../../../../sims/ship/view/summary';
import { LEAF, paintDoor, shutColour } from '../../../../art/hull/paint-doors';
import { angleBetween, type Point, pointBetween } from '../../../../render/geometry';
import { glow } from '../../../../render/pen/glow';
import type { Pen } from '../../../../render/pen/shapes';
import { PALETTE } from '../../../../theme/palette';
import { isWalking, placeOf } from './crew-places';
import { onDeck } from '../../../../art/hull/hull-shape';
import { paintVenting } from './troubles';

/** In tiles: a door starts to open for someone this near. Standing beside it is just too far. */
const OPENS_WITHIN = 0.5;

/** Over the shut ones: doors stand open, slide open for whoever is passing through, and shudder while they are forced. */
export function paintMovedDoors(pen: Pen, deck: Deck, aboard: CrewSummary[], ship: ShipSummary, steps: number): void {
  const walkers = aboard.filter(isWalking).map(placeOf);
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

/** From 0, with nobody within reach of the door, to 1. */
function nearness(door: DeckDoor, points: Point[]): number {
  let nearest = OPENS_WITHIN;
  for (const point of points) nearest = Math.min(nearest, between(door, point));
  return 1 - nearest / OPENS_WITHIN;
}

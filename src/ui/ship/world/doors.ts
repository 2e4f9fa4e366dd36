import type { Deck } from '../../../sims/ship/deck';
import type { Point } from '../../kit/canvas/geometry';
import { INK, type Pen, posed, rectangle } from '../../kit/canvas/shapes';
import { onDeck } from './hull/hull-shape';

const LEAF = { length: 11, thickness: 7, slide: 9 };
const COLOURS = { inner: '#e0b04c', airlock: '#c9d6e6', sill: '#1c2a40' };
/** In tiles: a door starts to open for someone this near. Standing beside it is just too far. */
const OPENS_WITHIN = 0.5;

/** Doors slide open for whoever is passing through. */
export function paintDoors(pen: Pen, deck: Deck, people: readonly Point[]): void {
  for (const door of deck.doors) {
    const nearest = Math.min(OPENS_WITHIN, ...people.map(({ x, y }) => Math.hypot(x - door.x, y - door.y)));
    const gap = LEAF.slide * Math.min(1, 3 * (1 - nearest / OPENS_WITHIN));
    const style = { fill: door.rooms.length > 1 ? COLOURS.inner : COLOURS.airlock, stroke: INK, lineWidth: 1.2 };
    const leaf = { y: -LEAF.thickness / 2, width: LEAF.length, height: LEAF.thickness };
    posed(pen, { ...onDeck(deck, door), angle: door.upright ? Math.PI / 2 : 0 }, () => {
      if (gap > 0) rectangle(pen, { ...leaf, x: -gap, width: gap * 2 }, { fill: COLOURS.sill });
      for (const x of [-LEAF.length - gap, gap]) rectangle(pen, { ...leaf, x }, style, 1.5);
    });
  }
}

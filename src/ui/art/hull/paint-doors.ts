import { type Deck, type DeckDoor, isAirlock } from '../../../sims/ship/state/deck';
import { INK, type Pen, posed } from '../../render/pen/shapes';
import { onDeck } from './hull-shape';

export const LEAF = { length: 11, thickness: 7, slide: 9 };
const COLOURS = { inner: '#e0b04c', airlock: '#c9d6e6', sill: '#1c2a40', unseen: '#6d6250' };

export function paintShutDoors(pen: Pen, deck: Deck, isUnseen = false): void {
  for (const door of deck.doors) paintDoor(pen, deck, door, shutColour(door, isUnseen), 0, LEAF.length);
}

export function shutColour(door: DeckDoor, isUnseen: boolean): string {
  return isUnseen ? COLOURS.unseen : isAirlock(door) ? COLOURS.airlock : COLOURS.inner;
}

export function paintDoor(pen: Pen, deck: Deck, door: DeckDoor, colour: string, gap: number, length: number): void {
  posed(pen, { ...onDeck(deck, door), angle: door.upright ? Math.PI / 2 : 0 }, () => {
    paintStrip(pen, -length - gap, (length + gap) * 2, gap > 0 ? COLOURS.sill : INK, 0);
    for (const x of [-length - gap, gap]) paintStrip(pen, x, length, colour, 0.7);
  });
}

function paintStrip(pen: Pen, x: number, length: number, colour: string, inset: number): void {
  pen.fillStyle = colour;
  pen.fillRect(x + inset, inset - LEAF.thickness / 2, length - inset * 2, LEAF.thickness - inset * 2);
}

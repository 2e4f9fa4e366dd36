// Figures shown on the rooms that they come from.
import { type Deck, findRoom } from '../../../sims/ship/deck';
import type { ShipSummary } from '../../../sims/ship/summary';
import { centreOf } from '../../kit/canvas/geometry';
import { disc, faded, type Pen } from '../../kit/canvas/shapes';
import { tag } from '../../kit/canvas/text';
import { SYSTEM_COLOURS } from '../colours';
import { type Berth, deckToWindow } from './berths';
import { onDeck } from './hull/hull-shape';

const DOT = { radius: 5, gap: 15, belowWall: 15 };
/** In pixels, from the room's top right corner: clear of the crew, and of the room beside it. */
const EVASION_OFFSET = { x: -44, y: -16 };

/** In hull units. A dot for each layer that the power holds; the next to return fills as it nears. */
export function paintShieldDots(pen: Pen, deck: Deck, { shields, maxShields, shieldReturn }: ShipSummary): void {
  const room = findRoom(deck, 'shields');
  if (!room) return;
  const box = onDeck(deck, room);
  const colour = SYSTEM_COLOURS.shields;
  for (let layer = 0; layer < maxShields; layer += 1) {
    const at = { x: centreOf(box).x + (layer - (maxShields - 1) / 2) * DOT.gap, y: box.y + DOT.belowWall };
    const isUp = layer < shields;
    disc(pen, at, DOT.radius, {
      fill: isUp ? colour : undefined,
      stroke: faded(colour, isUp ? 1 : 0.45),
      lineWidth: 1.5,
    });
    if (layer === shields) disc(pen, at, DOT.radius * shieldReturn, { fill: faded(colour, 0.4) });
  }
}

/** In window pixels, so that the words keep their size on a small screen. */
export function paintEvasion(pen: Pen, berth: Berth, { evasion }: ShipSummary): void {
  const room = findRoom(berth.deck, 'engines');
  if (!room) return;
  const { x, y, width } = deckToWindow(berth, room);
  tag(pen, `Evade: ${evasion}%`, { x: x + width + EVASION_OFFSET.x, y: y + EVASION_OFFSET.y }, SYSTEM_COLOURS.engines);
}

// Figures shown on the rooms that they come from.
import { type Deck, findRoom } from '../../../../sims/ship/state/deck';
import type { ShipSummary } from '../../../../sims/ship/view/summary';
import { centreOf, grown } from '../../../render/geometry';
import { disc, faded, type Pen, posed } from '../../../render/pen/shapes';
import { stamp, within } from '../../../render/stamp';
import { tag } from '../../../render/pen/text';
import { type Placement, deckToWindow } from './placement';
import { onDeck } from '../../../art/hull/hull-shape';
import { displayFor } from '../systems/shown';

const DOT = { radius: 5, gap: 15, belowWall: 15 };
/** In pixels, from the room's top right corner: clear of the crew, and of the room beside it. */
const EVASION_OFFSET = { x: -44, y: -16 };

/** In hull units. A dot for each layer that the power holds; the next to return fills as it nears. */
export function paintShieldDots(pen: Pen, deck: Deck, { shields, maxShields, shieldReturn }: ShipSummary): void {
  const room = findRoom(deck, 'shields');
  if (!room || !maxShields) return;
  const box = onDeck(deck, room);
  const returned = shields < maxShields ? Math.round(DOT.radius * (shieldReturn ?? 0) * 2) / 2 : 0;
  const reach = { x: (maxShields * DOT.gap) / 2, y: DOT.gap / 2 };
  posed(pen, { x: centreOf(box).x, y: box.y + DOT.belowWall }, () =>
    stamp(pen, `dots ${shields} ${maxShields} ${returned}`, grown(within(0), reach.x, reach.y), (own) =>
      paintDots(own, shields, maxShields, returned),
    ),
  );
}

function paintDots(pen: Pen, shields: number, layers: number, returnedRadius: number): void {
  const colour = displayFor('shields').colour;
  for (let layer = 0; layer < layers; layer += 1) {
    const at = { x: (layer - (layers - 1) / 2) * DOT.gap, y: 0 };
    const isUp = layer < shields;
    disc(pen, at, DOT.radius, {
      fill: isUp ? colour : undefined,
      stroke: faded(colour, isUp ? 1 : 0.45),
      lineWidth: 1.5,
    });
    if (layer === shields) disc(pen, at, returnedRadius, { fill: faded(colour, 0.4) });
  }
}

export function evasionWords({ evasion }: ShipSummary): string {
  return `Evade: ${evasion}%`;
}

/** The duel's only tag. In window pixels, so that the words keep their size on a small screen. */
export function paintEvasion(pen: Pen, placement: Placement, ship: ShipSummary): void {
  const room = findRoom(placement.deck, 'engines');
  if (!room) return;
  const { x, y, width } = deckToWindow(placement, room);
  const at = { x: x + width + EVASION_OFFSET.x, y: y + EVASION_OFFSET.y };
  tag(pen, evasionWords(ship), at, displayFor('engines').colour);
}

import type { Deck } from '../../../sims/ship/deck';
import type { CrewSummary } from '../../../sims/ship/summary';
import type { Corner } from '../../kit/canvas/geometry';
import { disc, faded, line, type Pen } from '../../kit/canvas/shapes';
import { PALETTE } from '../../kit/palette';
import { useSelection } from '../selection';
import { placeOf } from './crew-places';
import { onDeck } from './hull/hull-shape';

const RING_RADIUS = 17;
const GOAL_RADIUS = 11;
const DASHES = [5, 5];

/** A ring round whoever is selected, and the way that they are walking. */
export function paintRoute(pen: Pen, deck: Deck, crew: readonly CrewSummary[]): void {
  const member = crew.find(({ id }) => id === useSelection.getState().crew);
  if (!member) return;
  const here = onDeck(deck, placeOf(member));
  disc(pen, here, RING_RADIUS, { fill: faded(PALETTE.ours, 0.2), stroke: PALETTE.ours, lineWidth: 2 });

  // Traced from the goal, so that the dashes hold still as the walker nears it.
  const way = member.route.map((tile) => onDeck(deck, tile)).toReversed();
  if (!way[0]) return;
  pen.setLineDash(DASHES);
  disc(pen, way[0], GOAL_RADIUS, { stroke: PALETTE.ours, lineWidth: 2 });
  line(
    pen,
    [...way, here].map(({ x, y }): Corner => [x, y]),
    PALETTE.ours,
    2,
  );
  pen.setLineDash([]);
}

import type { CrewSummary } from '../../../../../sims/ship/view/summary';
import { disc, faded, lineThrough, type Pen } from '../../../../render/pen/shapes';
import { PALETTE } from '../../../../theme/palette';
import { useSelection } from '../../selection';
import type { Placement } from '../placement';
import { placeOf } from './crew-places';
import { onDeck } from '../../../../art/hull/hull-shape';

const RING_RADIUS = 17;
const GOAL_RADIUS = 11;
const DASHES = [5, 5];

/** A ring round each of these who is selected, and the way that they are walking. */
export function paintRoutes(pen: Pen, { deck }: Placement, crew: readonly CrewSummary[]): void {
  const { selection } = useSelection.getState();
  if (selection?.kind !== 'crew') return;
  for (const member of crew.filter(({ id }) => selection.ids.includes(id))) {
    const here = onDeck(deck, placeOf(member));
    disc(pen, here, RING_RADIUS, { fill: faded(PALETTE.ours, 0.2), stroke: PALETTE.ours, lineWidth: 2 });

    // Traced from the goal, so that the dashes hold still as the walker nears it.
    const way = member.route.map((tile) => onDeck(deck, tile)).toReversed();
    if (!way[0]) continue;
    pen.setLineDash(DASHES);
    disc(pen, way[0], GOAL_RADIUS, { stroke: PALETTE.ours, lineWidth: 2 });
    lineThrough(pen, [...way, here], PALETTE.ours, 2);
    pen.setLineDash([]);
  }
}

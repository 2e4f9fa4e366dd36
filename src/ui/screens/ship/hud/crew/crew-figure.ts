import { itemAt } from '../../../../../kernel/lists';
import type { ShipSetup, Side } from '../../../../../sims/ship/schema';
import type { Figure } from '../../../../art/figures';
import { SIDE_COLOURS, suitColour } from '../../../../theme/ship-colours';
import { fullCombat } from '../../full-combat/loaded';

/** In the colours of their face. The classic duel's crew have none, and are told apart by their suits. */
export function crewFigure(setup: ShipSetup, side: Side, place: number): Figure & { suit: string } {
  const { name, species } = itemAt(setup[side].crew, place);
  const { body, skin } = species;
  const suit = side === 'enemy' ? SIDE_COLOURS.enemy : undefined;
  const parts = setup.rules.crewWork ? fullCombat() : undefined;
  return parts?.figureOf({ body, skin, seed: name, suit }) ?? { body, skin, suit: suit ?? suitColour(place) };
}

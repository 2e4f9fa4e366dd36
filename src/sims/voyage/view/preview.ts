// What would happen: the questions that a screen may ask of a summary.
import type { RackView } from './summary';

export { payoutOn } from '../station/odds';

/** The bars that something with this draw would lack, mounted after the rest. */
export function shortfallWith({ draw, bars }: RackView, more: number): number {
  return Math.max(0, draw + more - bars);
}

export { barsSuited } from './builds';

export { canMount, isWithout } from '../../ship/state/quirks';

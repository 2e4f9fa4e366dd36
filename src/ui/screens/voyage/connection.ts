import { voyageSimulation } from '../../../sims/voyage/simulation';
import type { Interlude } from '../../../sims/voyage/view/summary';
import { connect } from '../../../store/game/connect';

export const voyage = connect(voyageSimulation, (state, setup) => voyageSimulation.summary(state, setup));
export const { useGame: useVoyage } = voyage;

/** Null throughout a nested game, so whoever reads it does not render with that game's frames. */
export function useInterlude(): Interlude | null {
  return useVoyage(({ summary }) => summary.interlude);
}

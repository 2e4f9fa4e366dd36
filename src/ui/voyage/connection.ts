import { voyageSimulation } from '../../sims/voyage/simulation';
import type { Interlude } from '../../sims/voyage/views';
import { connect } from '../../store/connect';

export const voyage = connect(voyageSimulation, (state, setup) => voyageSimulation.summary(state, setup));
export const { useScene: useVoyage } = voyage;

/** Null throughout a nested game, so whoever reads it does not render with that game's frames. */
export function useInterlude(): Interlude | null {
  return useVoyage(({ summary }) => summary.interlude);
}

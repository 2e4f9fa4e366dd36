import { useState } from 'react';
import type { MatchSetup } from '../../../sims/hockey/schema';
import { matchSimulation } from '../../../sims/hockey/simulation';
import { connect } from '../../../store/game/connect';

export const match = connect(matchSimulation, (state, setup) => matchSimulation.summary(state, setup));
export const { useGame: useMatch } = match;

/** Read once, because a nested match's setup is copied with every frame, and would never look the same twice. */
export function useSetup(): MatchSetup {
  const [setup] = useState(() => match.current().setup);
  return setup;
}

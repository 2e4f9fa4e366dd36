import { useState } from 'react';
import type { MatchSetup } from '../../sims/hockey/schema';
import { matchSimulation } from '../../sims/hockey/simulation';
import { connect } from '../../store/connect';

export const match = connect(matchSimulation, (state, setup) => matchSimulation.summary(state, setup));
export const { useScene: useMatch } = match;

/** Read once, because a nested match's setup is copied with every frame, and would never look the same twice. */
export function useSetup(): MatchSetup {
  const [setup] = useState(() => match.scene().setup);
  return setup;
}

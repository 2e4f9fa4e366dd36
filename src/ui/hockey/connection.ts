import { matchSimulation } from '../../sims/hockey/simulation';
import { connect } from '../../store/connect';

export const match = connect(matchSimulation, (state, setup) => matchSimulation.summary(state, setup));
export const { useScene: useMatch } = match;

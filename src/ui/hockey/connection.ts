import { matchSimulation } from '../../sims/hockey/simulation';
import { connect } from '../../store/connect';

export const match = connect(matchSimulation);
export const { useScene: useMatch } = match;

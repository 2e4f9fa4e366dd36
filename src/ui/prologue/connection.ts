import { prologueSimulation } from '../../sims/tutorial/simulation';
import { connect } from '../../store/connect';

export const prologue = connect(prologueSimulation, (state, setup) => prologueSimulation.summary(state, setup));
export const { useScene: usePrologue } = prologue;

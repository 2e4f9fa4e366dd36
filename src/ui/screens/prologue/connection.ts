import { prologueSimulation } from '../../../sims/prologue/simulation';
import { connect } from '../../../store/game/connect';

export const prologue = connect(prologueSimulation, (state, setup) => prologueSimulation.summary(state, setup));
export const { useGame: usePrologue } = prologue;

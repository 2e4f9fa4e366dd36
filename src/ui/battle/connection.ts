import { battleSimulation } from '../../sims/tactics/simulation';
import { inSight } from '../../sims/tactics/summary';
import { connect } from '../../store/connect';

export const battle = connect(battleSimulation, (state, setup) => inSight(battleSimulation.summary(state, setup)));
export const { useScene: useBattle } = battle;

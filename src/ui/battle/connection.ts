import { battleSimulation } from '../../sims/tactics/simulation';
import { connect } from '../../store/connect';

export const battle = connect(battleSimulation);
export const { useScene: useBattle } = battle;

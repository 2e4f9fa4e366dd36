import { battleSimulation } from '../../sims/tactics/simulation';
import { inSight } from '../../sims/tactics/summary';
import { connect } from '../../store/connect';

export const battle = connect(battleSimulation, (state, setup) => inSight(battleSimulation.summary(state, setup)));
export const { useScene: useBattle } = battle;

/** Also names those who are out of sight, for the log's older lines. */
export const { scene: reportedScene } = connect(battleSimulation, (state, setup) =>
  battleSimulation.summary(state, setup),
);

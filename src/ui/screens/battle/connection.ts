import { battleSimulation } from '../../../sims/battle/simulation';
import { inSight } from '../../../sims/battle/summary';
import { connect } from '../../../store/game/connect';

export const battle = connect(battleSimulation, (state, setup) => inSight(battleSimulation.summary(state, setup)));
export const { useGame: useBattle } = battle;

/** Also names those who are out of sight, for the log's older lines and the count of foes at the end. */
export const { current: reportedBattle } = connect(battleSimulation, (state, setup) =>
  battleSimulation.summary(state, setup),
);

import { derelictSimulation } from '../../../sims/derelict/simulation';
import { connect } from '../../../store/game/connect';

export const derelict = connect(derelictSimulation, (state, setup) => derelictSimulation.summary(state, setup));
export const { useGame: useDerelict } = derelict;

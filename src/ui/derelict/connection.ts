import { expeditionSimulation } from '../../sims/derelict/simulation';
import { connect } from '../../store/connect';

export const expedition = connect(expeditionSimulation, (state, setup) => expeditionSimulation.summary(state, setup));
export const { useScene: useExpedition } = expedition;

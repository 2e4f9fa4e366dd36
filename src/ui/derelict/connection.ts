import { expeditionSimulation } from '../../sims/derelict/simulation';
import { connect } from '../../store/connect';

export const expedition = connect(expeditionSimulation);
export const { useScene: useExpedition } = expedition;

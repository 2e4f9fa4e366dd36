import { shipSimulation } from '../../sims/ship/simulation';
import { connect } from '../../store/connect';

export const fight = connect(shipSimulation, (state, setup) => shipSimulation.summary(state, setup));
export const { useScene: useFight, useEvents: useFightEvents } = fight;

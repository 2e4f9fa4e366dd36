import { shipSimulation } from '../../../sims/ship/simulation';
import { connect } from '../../../store/game/connect';

export const fight = connect(shipSimulation, (state, setup) => shipSimulation.summary(state, setup));
export const { useGame: useFight, useEvents: useFightEvents } = fight;

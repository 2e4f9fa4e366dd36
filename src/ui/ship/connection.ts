import { shipSimulation } from '../../sims/ship/simulation';
import { connect } from '../../store/connect';

export const fight = connect(shipSimulation);
export const { useScene: useFight, useEvents: useFightEvents } = fight;

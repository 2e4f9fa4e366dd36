import { shipSimulation } from '../../../sims/ship/simulation';
import { connect } from '../../../store/game/connect';

export const fight = connect(shipSimulation, (state, setup) => shipSimulation.summary(state, setup));
/** `useLiveFight` is for the little that must change in the very frame of a blast or a jump. */
export const { useHud: useFight, useGame: useLiveFight, useEvents: useFightEvents } = fight;

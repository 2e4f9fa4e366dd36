import { createContext, useMemo } from 'react';
import { voyageSimulation } from '../../../../sims/voyage/simulation';
import { type Fitting, fittingAfter, type RefitCommand } from '../../../../sims/voyage/view/trial';
import { connect } from '../../../../store/game/connect';

const trials = connect(voyageSimulation, (state, setup) => (command: RefitCommand) => fittingAfter(state, command, setup));

/** The ship as it would be after the command. Null with none, or if it could not be done at any price. */
export function useFittingAfter(command: RefitCommand | null): Fitting | null {
  const tryOut = trials.useGame(({ summary }) => summary);
  return useMemo(() => command && tryOut(command), [tryOut, command]);
}

/** Tells the dock which order the player is pointing at. */
export const PointAt = createContext<(command: RefitCommand | null) => void>(() => undefined);

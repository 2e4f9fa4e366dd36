import { createContext } from 'react';
import { voyageSimulation } from '../../../../sims/voyage/simulation';
import { type Fitting, fittingAfter, type RefitCommand } from '../../../../sims/voyage/view/trial';
import { connect } from '../../../../store/game/connect';

const trials = connect(
  voyageSimulation,
  (state, setup) => (commands: RefitCommand[]) => fittingAfter(state, commands, setup),
);

/** The ship as it would be after the commands. Null with none, or if they could not be done at any price. */
export function useFittingAfter(commands: RefitCommand[]): Fitting | null {
  const tryOut = trials.useGame(({ summary }) => summary);
  return commands.length > 0 ? tryOut(commands) : null;
}

/** Tells the dock which order the player is pointing at. */
export const PointAt = createContext<(command: RefitCommand | null) => void>(() => undefined);

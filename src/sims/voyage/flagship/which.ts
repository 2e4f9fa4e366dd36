import { itemAt } from '../../../kernel/lists';
import type { Flagship, FlagshipPhase, Voyage, VoyageSetup } from '../schema';
import { voyageStat } from '../ship';
import { byId } from '../store/catalogue';

/** A save from before there was a choice names none, and meets the first. */
export function flagshipOf({ flagship }: Pick<Voyage, 'flagship'>, { flagships }: VoyageSetup): Flagship {
  return flagship === undefined ? itemAt(flagships, 0) : byId(flagships, flagship);
}

/** The phase that follows this one with no pause, if one does. */
export function phaseJoinedTo(voyage: Voyage, phase: number, setup: VoyageSetup): FlagshipPhase | undefined {
  const { phases } = flagshipOf(voyage, setup);
  return voyageStat(voyage, 'joined_phases', setup) > 0 && phase === phases.length - 2 ? phases.at(-1) : undefined;
}

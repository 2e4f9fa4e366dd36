import { itemAt } from '../../../kernel/lists';
import type { Flagship, Voyage, VoyageSetup } from '../schema';
import { byId } from '../store/catalogue';

/** A save from before there was a choice names none, and meets the first. */
export function flagshipOf({ flagship }: Pick<Voyage, 'flagship'>, { flagships }: VoyageSetup): Flagship {
  return flagship === undefined ? itemAt(flagships, 0) : byId(flagships, flagship);
}

import { memoised } from '../../kernel/memo';
import type { Flagship } from '../../sims/voyage/schema';
import type { FlagshipEntry } from '../flagship-schema';
import { type Armoury, resolveShip } from './ship';

/** The design is the same object each time, so it is checked once. */
export const shipIn = memoised(({ design }: FlagshipEntry['phases'][number]) => {
  const { temperament: _temperament, ...ship } = design;
  return ship;
});

export function resolveFlagship({ phases, ...words }: FlagshipEntry, armoury: Armoury): Flagship {
  return {
    ...words,
    phases: phases.map((phase) => {
      const { design, ...rest } = phase;
      return { ...rest, temperament: design.temperament, spec: resolveShip(shipIn(phase), armoury, 'enemy') };
    }),
  };
}

import { InputError } from '../input-error';
import { Problem } from '../reader/problem';
import { checkPacks } from './load';
import type { Pack } from './read';

/** Leaves out each pack that the setup is the same without, unless one that stays builds on it. */
export function packsNeeded(packs: readonly Pack[], setup: unknown, setUp: (packs: Pack[]) => unknown): Pack[] {
  const wanted = JSON.stringify(setup);
  function isEnough(fewer: Pack[]): boolean {
    try {
      if (JSON.stringify(setUp(fewer)) !== wanted) return false;
      if (fewer.length > 0) checkPacks(fewer);
      return true;
    } catch (error) {
      if (error instanceof InputError || error instanceof Problem) return false;
      throw error;
    }
  }

  // Two packs may build on each other, and then can only go together.
  if (isEnough([])) return [];
  let kept = [...packs];
  for (let before = Infinity; kept.length > 1 && kept.length < before;) {
    before = kept.length;
    for (const pack of kept) {
      const fewer = kept.filter((other) => other !== pack);
      if (isEnough(fewer)) kept = fewer;
    }
  }
  return kept;
}

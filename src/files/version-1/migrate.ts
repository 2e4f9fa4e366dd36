// Version 1 of saves, replays and links carried no setup: each built its ships and teams from that release's content.
import * as z from 'zod/mini';
import { InputError } from '../../content/input-error';
import { matchName } from '../../content/nearest';
import { readPack } from '../../content/packs/read';
import { loadRecipe, recipeSchema } from '../../games/recipe';
import type { Stored } from '../migrations';
import { carriedSetupOf } from '../rules-stamp';
import { withoutCrewNames } from '../saved-game';
import content from './content.json';

/** The release's ships, enemies, weapons, drones, species and teams, as a pack. It is never edited. */
const RELEASED = readPack({ name: 'version 1', text: JSON.stringify(content) });

/** The old content hash covered words too, so it cannot be compared with a new one. */
export async function fromVersion1(older: Stored): Promise<Stored> {
  const setup = await releasedSetup(older);
  const rest = Object.entries(older).filter(([key]) => !matchName(key, ['contentHash']));
  return { ...Object.fromEntries(rest), ...(setup !== undefined && { setup }), contentHash: null };
}

async function releasedSetup(older: Stored): Promise<unknown> {
  const recipe = z.object({ game: recipeSchema }).safeParse(older).data?.game;
  if (!recipe) return undefined;
  try {
    // A voyage's state has its crew, so their names need not be read again.
    return carriedSetupOf(await loadRecipe(withoutCrewNames(recipe), [RELEASED])).setup;
  } catch (error) {
    // Reading the file meets the same fault, and says where it is.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

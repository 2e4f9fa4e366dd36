// Version 1 of saves, replays and links carried no setup: each built its ships and teams from that release's content.
import * as z from 'zod/mini';
import { InputError } from '../../content/input-error';
import { matchName } from '../../content/nearest';
import { readPack } from '../../content/packs/read';
import { loadRecipe, recipeSchema } from '../../games/recipe';
import { hashOf } from '../../kernel/hash';
import type { Stored } from '../migrations';
import { carriedSetupOf } from '../rules-stamp';
import { withoutCrewNames } from '../saved-game';
import content from './content.json';
import { roomRenamer } from './room-ids';

/** The release's ships, enemies, weapons, drones, species and teams, as a pack. It is never edited. */
const RELEASED = readPack({ name: 'version 1', text: JSON.stringify(content) });

/** The old content hash covered words too, so it cannot be compared with a new one. */
export async function fromVersion1(older: Stored): Promise<Stored> {
  const setup = await releasedSetup(older);
  const rest = Object.entries(older).filter(([key]) => !matchName(key, ['contentHash']));
  const fixed = isWholeSave(older) ? withTodaysRoomIds(older, setup) : {};
  return { ...Object.fromEntries(rest), ...fixed, ...(setup !== undefined && { setup }), contentHash: null };
}

/** A damaged save must not be given a hash that matches. */
function isWholeSave({ state, random, hash }: Stored): boolean {
  return state !== undefined && random !== undefined && hashOf({ state, random }) === hash;
}

function withTodaysRoomIds({ state, random, commands }: Stored, setup: unknown): Stored {
  const rename = roomRenamer(setup);
  if (!rename) return {};
  const fixed: Stored = JSON.parse(JSON.stringify({ state, commands }), rename);
  return { ...fixed, hash: hashOf({ state: fixed.state, random }) };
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

// Version 1 of saves, replays and links carried no setup: each built its ships and teams from that release's content.
import * as z from 'zod/mini';
import { InputError } from '../../content/input-error';
import { matchName } from '../../content/nearest';
import { readPack } from '../../content/packs/read';
import { loadRecipe, recipeSchema } from '../../games/recipe';
import { hashOf } from '../../kernel/hash';
import type { Stored } from '../migrations';
import { carriedSetupOf } from '../rules-stamp';
import { hashSchema, withoutCrewNames } from '../saved-game';
import content from './content.json';
import { withTodaysFight } from './nested-fights';
import { roomRenamer } from './room-ids';

/** The release's ships, enemies, weapons, drones, species and teams, as a pack. It is never edited. */
const RELEASED = readPack({ name: 'version 1', text: JSON.stringify(content) });

/** The old content hash covered words too, so it cannot be compared with a new one. */
export async function fromVersion1(older: Stored): Promise<Stored> {
  const setup = await releasedSetup(older);
  const rest = Object.entries(older).filter(([key]) => !matchName(key, ['contentHash']));
  const kept = revived(Object.fromEntries(rest), ['result', 'checkpoints'], withTodaysHeadline);
  const isWhole = isWholeSave(older);
  const fixed = revived(
    isWhole ? withTodaysRoomIds(kept, setup) : kept,
    ['state', 'origin', 'checkpoints'],
    withTodaysFight,
  );
  const hash = isWhole && { hash: hashOf({ state: fixed.state, random: fixed.random }) };
  return { ...fixed, ...hash, ...(setup !== undefined && { setup }), contentHash: null };
}

/** A derelict's headline gave all that was found, and called it the haul. */
function withTodaysHeadline(key: string, value: unknown): unknown {
  return key === 'headline' && typeof value === 'string' ? value.replace(/haul(?= worth \d+$)/, 'found loot') : value;
}

/** A damaged save must not be given a hash that matches. */
function isWholeSave({ state, random, hash }: Stored): boolean {
  return state !== undefined && random !== undefined && hashOf({ state, random }) === hashSchema.safeParse(hash).data;
}

function withTodaysRoomIds(save: Stored, setup: unknown): Stored {
  const rename = roomRenamer(setup);
  return rename ? revived(save, ['state', 'commands'], rename) : save;
}

function revived(file: Stored, keys: string[], reviver: (key: string, value: unknown) => unknown): Stored {
  const parts: Stored = JSON.parse(JSON.stringify(Object.fromEntries(keys.map((key) => [key, file[key]]))), reviver);
  return { ...file, ...parts };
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

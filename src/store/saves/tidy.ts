// What makes way. A save that could not be read never does.
import { InputError } from '../../content/input-error';
import { deleteSaves, keysBySlot, storedSave } from './database';
import { isBeingPlayed } from './ownership';
import { readRecord } from './record';
import { isFrom, VOYAGE } from './slots';

export const SAVES_PER_SLOT = 4;
export const MOST_LINK_SLOTS = 20;

export async function forgetOldSaves(): Promise<void> {
  await deleteSaves([...(await keysBySlot()).values()].flatMap((keys) => keys.slice(SAVES_PER_SLOT)));
}

/** Games in slots of their own: those that have ended, and the oldest from links, except voyages. */
export async function forgetOldGames(): Promise<void> {
  const slots = [...(await keysBySlot())];
  const oldLinks = slots.filter(([id]) => isFrom('link', id)).slice(MOST_LINK_SLOTS);
  const others = slots.filter(([id]) =>
    (['file', 'replay', 'spare', 'backup', 'daily', 'ended'] as const).some((source) => isFrom(source, id)),
  );
  for (const [id, keys] of [...oldLinks, ...others]) {
    const newest = readRecord(await storedSave(Math.max(...keys)));
    if (newest instanceof InputError || isBeingPlayed(id)) continue;
    if (newest.isOver || (isFrom('link', id) && newest.scenario !== VOYAGE)) await deleteSaves(keys);
  }
}

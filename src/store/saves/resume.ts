import { InputError } from '../../content/input-error';
import type { GameRun } from '../../games/game';
import { ownQuery } from '../navigation/query';
import { saveNow } from './autosave';
import { listSavedGames } from './catalogue';
import { keysBySlot, storageTrouble, storedSave } from './database';
import { noteEnding } from './keep';
import { openRecord } from './open-record';
import { claim, release } from './ownership';
import type { SavePrompt } from './prompt';
import type { SaveRecord } from './record';
import { deletedSlots, isFrom, type Slot } from './slots';
import { waiting } from './waiting';

interface Resumed extends Pick<SaveRecord, 'presentation'> {
  slot: Slot;
  run: GameRun;
}

/** A failure of the browser's storage, which says nothing of the save. */
class Unread extends Error {}

/** The game saved in a slot, or else under an address. It is a question if the player has to decide, and null if none. */
export async function findSave(
  slotId: string | null,
  address: string,
  retry: () => void,
): Promise<Resumed | SavePrompt | null> {
  await saveNow();
  try {
    const id = slotId ?? (await slotAt(address));
    return id === undefined ? null : await resume({ id, address });
  } catch (error) {
    if (!(error instanceof Unread)) throw error;
    return { kind: 'unread', reason: error.message, retry, anew: slotId === null ? address : null };
  }
}

async function slotAt(address: string): Promise<string | undefined> {
  const { games, failure } = await listSavedGames();
  const game = games.find(({ slot }) => [slot.address, ownQuery(slot.address)].includes(address));
  if (!game && failure !== null) throw new Unread(failure);
  return game?.slot.id;
}

async function resume(slot: Slot): Promise<Resumed | SavePrompt | null> {
  if (!(await claim(slot.id, 'if_free'))) return { kind: 'elsewhere', slot };
  let found: Resumed | SavePrompt | null = null;
  try {
    found = waiting.get(slot.id) ?? (await newestGoodSave(slot));
  } finally {
    if (!found || 'kind' in found) release(slot.id);
  }
  // Only a link that was never played has no save. To start any other game anew would pass it off as the old one.
  if (!found && (!isFrom('link', slot.id) || deletedSlots.has(slot.id)))
    throw new InputError('its game is no longer saved here.');
  // The tab may have died between a voyage's last save and its record. If storage fails, the next reload tries again.
  if (found && 'run' in found) await noteEnding(found.run, found.slot).catch(() => undefined);
  return found;
}

function unread(error: unknown): never {
  throw new Unread(storageTrouble(error));
}

async function newestGoodSave(slot: Slot): Promise<Resumed | SavePrompt | null> {
  const slots = await keysBySlot().catch(unread);
  let trouble: Extract<SavePrompt, { kind: 'unreadable' }> | undefined;
  for (const key of slots.get(slot.id) ?? []) {
    const opened = await openRecord(await storedSave(key).catch(unread));
    if (opened instanceof InputError) {
      trouble ??= { kind: 'unreadable', slot, reason: opened.message, keys: [], older: null };
      trouble.keys.push(key);
      continue;
    }
    const { address, standing, savedAt, presentation } = opened.record;
    return trouble
      ? { ...trouble, older: { standing, savedAt } }
      : { slot: { ...slot, address }, run: opened.run, presentation };
  }
  return trouble ?? null;
}

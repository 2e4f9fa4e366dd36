import { InputError } from '../../content/input-error';
import { openFile } from '../../files/open';
import type { GameRun } from '../../games/game';
import { ownQuery } from '../query';
import { saveNow } from './autosave';
import { listSavedGames } from './catalogue';
import { keysBySlot, storedSave } from './database';
import { noteEnding } from './keep';
import { claim, release } from './ownership';
import type { SavePrompt } from './prompt';
import { readRecord, type SaveRecord } from './record';
import type { Slot } from './slots';

/** How long a page that is being reloaded may take to let go of its lock. */
const HANDOVER_MS = 300;

interface Resumed extends Pick<SaveRecord, 'presentation'> {
  slot: Slot;
  run: GameRun;
}

/** The game saved in a slot, or else under an address. It is a question if the player has to decide, and null if none. */
export async function findSave(slotId: string | null, address: string): Promise<Resumed | SavePrompt | null> {
  await saveNow();
  const id =
    slotId ??
    (await listSavedGames()).find(({ slot }) => [slot.address, ownQuery(slot.address)].includes(address))?.slot.id;
  if (id === undefined) return null;
  if (!(await claimPatiently(id))) return { kind: 'elsewhere', slot: { id, address } };
  const found = await newestGoodSave({ id, address });
  if (found && 'kind' in found) release(id);
  // The tab may have died between a voyage's last save and its record. If storage fails, the next reload tries again.
  else if (found) await noteEnding(found.run, found.slot).catch(() => undefined);
  return found;
}

async function claimPatiently(slotId: string): Promise<boolean> {
  if (await claim(slotId, 'if_free')) return true;
  await new Promise((resolve) => setTimeout(resolve, HANDOVER_MS));
  return claim(slotId, 'if_free');
}

async function newestGoodSave(slot: Slot): Promise<Resumed | SavePrompt | null> {
  // Where storage is forbidden there is no save, and the first autosave says why.
  const slots = await keysBySlot().catch(() => null);
  let trouble: Extract<SavePrompt, { kind: 'unreadable' }> | undefined;
  for (const key of slots?.get(slot.id) ?? []) {
    const opened = await openSave(key);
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

/** Any other error, such as a game's code failing to load, is no fault of the save, and is thrown. */
async function openSave(key: number): Promise<{ record: SaveRecord; run: GameRun } | InputError> {
  const record = readRecord(await storedSave(key));
  if (record instanceof InputError) return record;
  const bytes = await new Blob(record.pieces).arrayBuffer().catch(() => null);
  if (!bytes) return new InputError('The browser has lost a part of it.');
  try {
    const { run } = await openFile({ name: 'The save', bytes: new Uint8Array(bytes) });
    return run ? { record, run } : new InputError('It holds no saved game.');
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

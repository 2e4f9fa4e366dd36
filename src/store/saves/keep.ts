import type { GameRun } from '../../games/game';
import { isOutcome } from '../../kernel/contract';
import { statusOf } from '../../kernel/run';
import { type Presentation, useStore } from '../store';
import { deleteSaves, keysBySlot, storedSave, withDatabase } from './database';
import { claim, releaseAllBut } from './ownership';
import { recordOf } from './record';
import { hasBot, isFrom, type Slot, VOYAGE } from './slots';

export const SAVES_PER_SLOT = 4;
export const MOST_LINK_SLOTS = 20;

let savesBegun = 0;

/** Adds a save to its slot. Nothing is overwritten, so a write that dies leaves the one before as the newest. */
export async function keep(run: GameRun, slot: Slot, presentation?: Presentation): Promise<void> {
  const number = ++savesBegun;
  try {
    await claim(slot.id, 'take_over');
    if (slot === useStore.getState().slot) releaseAllBut(slot.id);
    const record = { ...recordOf(run, slot), presentation };
    await withDatabase((database) => {
      const writing = database.transaction('saves', 'readwrite');
      const written = Promise.all([writing.done, writing.store.add(record)]);
      // At once, because a page that is closing will not hear back.
      writing.commit();
      return written;
    });
    await noteEnding(run, slot);
    // Tidying takes many turns of a busy page, so when saves queue up it is left to the last.
    if (number === savesBegun) await forgetOldSaves();
    useStore.setState({ saveFailure: null });
  } catch (error) {
    useStore.setState({ saveFailure: explain(error) });
  }
}

/** A voyage that the player has brought to its end joins the past runs, unless it was taken over from a replay. */
export async function noteEnding(run: GameRun, slot: Slot): Promise<void> {
  if (run.game.recipe.scenario !== VOYAGE || !isOutcome(statusOf(run)) || hasBot(slot.address)) return;
  if (isFrom('replay', slot.id)) return;
  await (await import('../past-runs')).recordPastRun(run);
}

async function forgetOldSaves(): Promise<void> {
  const slots = [...(await keysBySlot())];
  const stale = slots.flatMap(([, keys]) => keys.slice(SAVES_PER_SLOT));
  for (const [, keys] of slots.filter(([id]) => isFrom('link', id)).slice(MOST_LINK_SLOTS)) {
    const newest = await storedSave(Math.max(...keys));
    if (newest?.scenario !== VOYAGE || newest.isOver) stale.push(...keys);
  }
  await deleteSaves(stale);
}

function explain(error: unknown): string {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  if (name === 'QuotaExceededError') return "The browser's storage is full.";
  if (name === 'VersionError') return 'The saves here belong to a newer Coldwake.';
  if (name === 'SecurityError') return 'The browser forbids storage here.';
  return `The browser's storage failed (${message.replace(/\.$/, '')}).`;
}

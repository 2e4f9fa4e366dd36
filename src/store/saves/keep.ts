import type { GameRun } from '../../games/game';
import { isOutcome } from '../../kernel/contract';
import { statusOf } from '../../kernel/run';
import { type Presentation, useStore } from '../game/store';
import { deleteSaves, storageTrouble, withDatabase } from './database';
import { claim, giveUp, releaseAllBut } from './ownership';
import { recordOf, type SaveRecord } from './record';
import { hasBot, isFrom, isPlayersOwn, type Slot, VOYAGE } from './slots';
import { forgetOldGames, forgetOldSaves } from './tidy';
import { showFailure, stopWaiting, waiting, type WaitingSave } from './waiting';

const RETRY_MS = 3000;

/** The key of the last save that this tab wrote, since it began or resumed the game. */
const lastKeys = new WeakMap<Slot, number>();
let retryTimer: ReturnType<typeof setTimeout> | undefined;
let hasNewGame = false;
let hasAskedToPersist = false;
let tidying = Promise.resolve();

/** Adds a save to its slot. Nothing is overwritten, so a write that dies leaves the one before as the newest. */
export function keep(run: GameRun, slot: Slot, presentation?: Presentation): Promise<void> {
  waiting.set(slot.id, { run, slot, presentation, writing: null, failure: waiting.get(slot.id)?.failure ?? null });
  return keepWaiting();
}

/** Tries again the saves that failed, and waits for those under way. */
export async function keepWaiting(): Promise<void> {
  await Promise.all([...waiting.values()].map((save) => (save.writing ??= attempt(save))));
  await tidying;
}

/** A voyage that the player has brought to its end joins the past runs and the profile. */
export async function noteEnding(run: GameRun, slot: Slot): Promise<void> {
  if (run.game.recipe.scenario !== VOYAGE || !isOutcome(statusOf(run)) || !isPlayersOwn(slot)) return;
  await (await import('../profile/past-runs')).recordPastRun(run);
  await (await import('../profile/log-voyage')).logVoyage(run, slot);
}

async function noteDaily(run: GameRun, slot: Slot): Promise<void> {
  if (run.game.recipe.scenario !== VOYAGE || !run.seed.startsWith('daily-')) return;
  if (isFrom('link', slot.id) && isPlayersOwn(slot))
    await (await import('../profile/daily-tries')).noteLinkedDaily(run, slot);
}

async function attempt(save: WaitingSave): Promise<void> {
  const { run, slot } = save;
  try {
    await claim(slot.id, 'take_over');
    if (slot === useStore.getState().slot) releaseAllBut([slot.id, ...waiting.keys()]);
    await write(save);
    await noteDaily(run, slot);
    await noteEnding(run, slot);
    // Only the latest save can say that all is well.
    if (waiting.get(slot.id) === save) stopWaiting(slot.id);
  } catch (error) {
    save.writing = null;
    const latest = waiting.get(slot.id);
    if (latest) latest.failure = storageTrouble(error);
    showFailure();
    clearTimeout(retryTimer);
    retryTimer = setTimeout(keepWaiting, RETRY_MS);
  }
  // Tidying takes many turns of a busy page, so when saves queue up it is left to the last. If it fails, nothing is lost.
  if (![...waiting.values()].some(({ writing }) => writing)) tidying = tidy().catch(() => undefined);
}

async function write(save: WaitingSave): Promise<void> {
  const { run, slot, presentation } = save;
  const added = await add({ ...recordOf(run, slot), presentation }, () => waiting.get(slot.id) === save);
  if (!added) return;
  const lastKey = lastKeys.get(slot);
  if (lastKey !== undefined && added.earlierKeys.some((key) => key > lastKey)) {
    // Another tab has played on, and this one slept through the news.
    await deleteSaves([added.key]);
    return void giveUp(slot.id);
  }
  lastKeys.set(slot, added.key);
  hasNewGame ||= lastKey === undefined;
  if (run.game.recipe.scenario === VOYAGE && !hasBot(slot.address)) askToPersist();
}

/** Null if a later save has taken its place, which a second try must not land on top of. */
function add(record: SaveRecord, isLatest: () => boolean) {
  return withDatabase(async (database) => {
    if (!isLatest()) return null;
    const writing = database.transaction('saves', 'readwrite');
    const { store, done } = writing;
    // Committed at once, because a page that is closing will not hear back.
    const commit = async () => writing.commit();
    const [earlierKeys, key] = await Promise.all([
      store.index('slot').getAllKeys(record.slot),
      store.add(record),
      done,
      commit(),
    ]);
    return { key, earlierKeys };
  });
}

/** Otherwise a browser may drop the site's data when its disk is short, or after a week away. Plain HTTP cannot ask. */
function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  navigator.storage?.persist().catch(() => undefined);
}

async function tidy(): Promise<void> {
  await forgetOldSaves();
  if (!hasNewGame) return;
  hasNewGame = false;
  await forgetOldGames();
}

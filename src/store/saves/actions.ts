// What the player can do with a saved game. A failure is shown as a notice.
import { saveText } from '../../files/save-text';
import type { GameRun } from '../../games/game';
import { download } from '../download';
import { watchVisit } from '../navigation/address';
import { continueGame, launchAt } from '../navigation/navigation';
import { reasonOf } from '../reason';
import { restart, useStore } from '../game/store';
import { deleteSaves, keysBySlot, noneIfForbidden, storedSave, withDatabase } from './database';
import { claim, release } from './ownership';
import { piecesSchema, standingOf } from './record';
import { deletedSlots, ownSlotId, type Slot } from './slots';
import { stopWaiting, waiting } from './waiting';

export async function takeOver(slot: Slot): Promise<void> {
  const isHere = watchVisit();
  await claim(slot.id, 'take_over');
  if (isHere()) await continueGame(slot);
}

/** Goes on from an older save. Those that would not open move to slots of their own, where no autosave displaces them. */
export function continueWithout(keys: number[], slot: Slot): Promise<void> {
  const isHere = watchVisit();
  return noticeOnFailure('The older save did not open', async () => {
    for (const key of keys) {
      const aside = { ...(await storedSave(key)), slot: ownSlotId('aside') };
      await withDatabase((database) => database.put('saves', aside, key));
    }
    if (isHere()) await continueGame(slot);
  });
}

/** Starts a voyage where it can replace nothing. */
export function beginBeside(address: string): Promise<void> {
  return launchAt(address, ownSlotId('spare'));
}

export function offerRestart(): void {
  const { run, slot } = useStore.getState();
  if (!run) return;
  const isHere = watchVisit();
  const restartDaily = (own: Slot) =>
    noticeOnFailure('The voyage was not started again', async () => {
      await (await import('../profile/daily-tries')).abandonDaily(own).catch(noneIfForbidden);
      if (isHere()) restart();
    });
  const replace = slot && run.seed.startsWith('daily-') ? () => void restartDaily(slot) : restart;
  useStore.setState({ savePrompt: { kind: 'replace', standing: standingOf(run), replace } });
}

export function deleteGame({ id }: Slot): Promise<void> {
  return noticeOnFailure('That game was not deleted', async () => {
    if (!(await claim(id, 'if_free'))) throw new Error('it is open in another tab.');
    if (useStore.getState().slot?.id === id) useStore.setState({ run: null, slot: null });
    stopWaiting(id);
    deletedSlots.add(id);
    await keysBySlot()
      .then((slots) => deleteSaves(slots.get(id) ?? []))
      .finally(() => release(id));
  });
}

/** The game in this tab, as it is now. It needs no storage. */
export function exportRun(): void {
  const { run } = useStore.getState();
  if (run) downloadRun(run);
}

function downloadRun(run: GameRun): void {
  download(run.game.recipe.scenario, [saveText(run)]);
}

/** A slot's newest save, exactly as it is kept, whether or not it opens. */
export function exportGame({ id }: Slot): Promise<void> {
  return noticeOnFailure('That game was not exported', async () => {
    if (useStore.getState().slot?.id === id) return exportRun();
    const unsaved = waiting.get(id);
    if (unsaved) return downloadRun(unsaved.run);
    const [key] = (await keysBySlot()).get(id) ?? [];
    const stored = key === undefined ? undefined : await storedSave(key);
    if (!stored) throw new Error('the browser cannot read it.');
    const pieces = piecesSchema.safeParse(stored.pieces).data ?? [JSON.stringify(stored)];
    download(typeof stored.scenario === 'string' ? stored.scenario : 'save', pieces);
  });
}

async function noticeOnFailure(failure: string, act: () => Promise<void>): Promise<void> {
  try {
    await act();
  } catch (error) {
    useStore.setState({
      savePrompt: null,
      notice: `${failure}: ${reasonOf(error)}`,
    });
  }
}

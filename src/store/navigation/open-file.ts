import { InputError } from '../../content/input-error';
import { isPackFile } from '../../content/packs/format';
import { MOST_SAVED_BYTES } from '../../content/reader/text';
import { openAnyFile } from '../../files/open';
import { freshSeed } from '../../games/play';
import { isOutcome } from '../../kernel/contract';
import { startRun, statusOf } from '../../kernel/run';
import { showOwnRun, watchVisit } from './address';
import { openSetup } from './navigation';
import { activePackFiles } from '../packs/packs';
import { useStore } from '../game/store';
import { liveRun } from '../game/advance';
import { readFile } from '../read-file';

/** Opens a pack, a scenario, a save, a replay or a backup. A file that does not open leaves the game in progress as it was. */
export async function playFile(file: File): Promise<void> {
  const isWanted = watchVisit();
  try {
    const source = await readFile(file, MOST_SAVED_BYTES);
    if (await isPackFile(source)) {
      await openSetup('packs');
      return await (await import('../packs/actions')).addPack(file);
    }
    const opened = await openAnyFile(source, {}, activePackFiles);
    if ('backup' in opened) {
      await openSetup('backup');
      return await (await import('../backup/actions')).restore(opened.backup);
    }
    if ('replay' in opened) {
      const { watchFile } = await import('../replay/open');
      return isWanted() ? await watchFile(file.name, opened.replay) : undefined;
    }
    if (!isWanted()) return;
    const { game, run } = opened;
    // Nothing says who played a game that is already over, so it earns nothing here.
    showOwnRun(
      run && isOutcome(statusOf(run)) ? 'ended' : 'file',
      file.name,
      liveRun(run ?? startRun(game, freshSeed())),
      run !== null,
    );
  } catch (error) {
    const reason = error instanceof InputError ? error.message : `${file.name} could not be read (${String(error)}).`;
    useStore.setState({ notice: `That file did not open: ${reason}` });
  }
}

import { InputError } from '../content/input-error';
import { checkSize, MOST_SAVED_BYTES } from '../content/reader/text';
import { openFile } from '../files/open';
import { freshSeed } from '../games/play';
import { startRun } from '../kernel/run';
import { showFileRun } from './navigation';
import { useStore } from './store';

/** Starts a scenario, or resumes a save paused. A file that does not open leaves the game in progress as it was. */
export async function playFile(file: File): Promise<void> {
  try {
    checkSize(file.name, file.size, MOST_SAVED_BYTES);
    const { game, run } = await openFile({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    showFileRun(file.name, { ...(run ?? startRun(game, freshSeed())), stepFraction: 0, bot: null }, run !== null);
  } catch (error) {
    const reason = error instanceof InputError ? error.message : `${file.name} could not be read (${String(error)}).`;
    useStore.setState({ notice: `That file did not open: ${reason}` });
  }
}

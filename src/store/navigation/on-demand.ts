import { watchVisit } from './address';
import { reasonOf } from '../reason';
import { useStore } from '../game/store';

/** Acts once its code has loaded, unless the player has moved on by then. A failure is shown as a notice. */
export async function onDemand<Code>(loading: Promise<Code>, act: (code: Code) => unknown): Promise<void> {
  const isHere = watchVisit();
  try {
    const code = await loading.catch(() => Promise.reject(new Error('it did not load. Reload the page to try again.')));
    if (isHere()) await act(code);
  } catch (error) {
    useStore.setState({ notice: `That did not work: ${reasonOf(error)}` });
  }
}

import { leaveToTitle } from '../../../store/navigation/address';
import { onDemand } from '../../../store/navigation/on-demand';
import { leavePractice, useIsPractice } from '../../../store/replay/practice';
import { VOYAGE } from '../../../store/saves/slots';
import { restart, useStore } from '../../../store/game/store';
import { useShareButtons } from '../replay/useShareButtons';
import { Button } from '../../widgets/Button';
import { Dialog } from '../../widgets/dialogs/Dialog';
import { useIsReplay } from '../game/useIsReplay';
import styles from './GameMenu.module.css';
import { OverlayButtons } from './Overlays';
import { useHold } from '../../widgets/host';

export function GameMenu({ onClose }: { onClose: () => void }) {
  const seed = useStore(({ run }) => run?.seed);
  const isPractice = useIsPractice();
  const isReplay = useIsReplay();
  const shareButtons = useShareButtons();
  useHold();
  return (
    <Dialog title="Menu" description={`Seed: ${seed}`} className={styles.menu} onDismiss={onClose}>
      <Button variant="go" hint="cancel" onClick={onClose}>
        Resume
      </Button>
      {isPractice ? (
        <Button onClick={leavePractice}>Back to the voyage</Button>
      ) : (
        <div className={styles.pair}>
          <Button onClick={askToRestart}>{isReplay ? 'Rewind' : 'Restart'}</Button>
          <Button onClick={exportSave}>Export save</Button>
        </div>
      )}
      {!isPractice && shareButtons}
      <div className={styles.pair}>
        <OverlayButtons />
      </div>
      <Button onClick={leaveToTitle}>Title screen</Button>
    </Dialog>
  );
}

/** A quick game restarts at once. A voyage is too much to lose to a slip. */
function askToRestart(): void {
  const { run, viewing } = useStore.getState();
  if (run?.game.recipe.scenario === VOYAGE && !viewing) withSaveActions(({ offerRestart }) => offerRestart());
  else restart();
}

function exportSave(): void {
  withSaveActions(({ exportRun }) => exportRun());
}

function withSaveActions(act: (actions: typeof import('../../../store/saves/actions')) => void): void {
  void onDemand(import('../../../store/saves/actions'), act);
}

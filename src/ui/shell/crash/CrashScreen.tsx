import { useState } from 'react';
import { type Crash, useCrash } from '../../../store/game/crash';
import { leaveToTitle } from '../../../store/navigation/address';
import { saveNow } from '../../../store/saves/autosave';
import { useStore } from '../../../store/game/store';
import { Button } from '../../widgets/Button';
import { Splash } from '../../widgets/Splash';
import styles from './CrashScreen.module.css';

/** It loads with the page, because a failure to load is one of the things that it reports. */
export function CrashScreen({ crash }: { crash: Crash }) {
  const saveFailure = useStore((store) => store.saveFailure);
  const isInGame = useStore(({ screen, run }) => screen === 'game' && run !== null);
  const [isReportLost, setReportLost] = useState(false);
  const exportReport = () =>
    import('../../../store/saves/crash-report')
      .then(({ exportCrash }) => exportCrash(crash))
      .catch(() => setReportLost(true));

  return (
    <Splash>
      <div role="alert" data-crash className={styles.words}>
        <h1 className={styles.heading}>The game has stopped.</h1>
        <p className={styles.reason}>{crash.error.message}</p>
        <p>
          {saveFailure === null ? 'Your saves are safe.' : `The game could not be saved. ${saveFailure}`} The report
          holds the error{isInGame && ' and your game, and opens like any save'}.
        </p>
        {isReportLost && <p>The report could not be made. Copy the message above.</p>}
      </div>
      <div className={styles.ways}>
        <Button variant="go" onClick={() => void startAfresh()}>
          Try again
        </Button>
        <Button
          onClick={() => {
            leaveToTitle();
            void startAfresh();
          }}
        >
          Title screen
        </Button>
        <Button onClick={() => void exportReport()}>Export report</Button>
      </div>
    </Splash>
  );
}

/** Only a reload fetches code that failed to load. But it would lose a game that could not be saved. */
async function startAfresh(): Promise<void> {
  await saveNow();
  if (useStore.getState().saveFailure === null) location.reload();
  else useCrash.setState({ crash: null });
}

import { X } from 'lucide-react';
import { useState } from 'react';
import { splitsFor, TRIES } from '../../../../games/forecast';
import { lengthOf } from '../../../../kernel/log';
import { sightingOf } from '../../../../sims/ship/forecast/sighting';
import { shipSimulation } from '../../../../sims/ship/simulation';
import { connect } from '../../../../store/game/connect';
import { useStore } from '../../../../store/game/store';
import { useActions } from '../../../input/actions';
import { Button } from '../../../widgets/Button';
import { Panel } from '../../../widgets/Panel';
import text from '../../../theme/text.module.css';
import { useFight } from '../connection';
import styles from './ForecastPanel.module.css';
import { SplitRow } from './SplitRow';
import { useForecast } from './useForecast';

const sightings = connect(shipSimulation, sightingOf);

export default function ForecastPanel({ onClose }: { onClose: () => void }) {
  const position = useStore(({ run }) => `${run?.t}/${lengthOf(run?.commands ?? null)}`);
  const [request, setRequest] = useState({ position, number: 0 });
  const askAgain = () => setRequest({ position, number: request.number + 1 });
  useActions({ cancel: onClose, close: onClose }, { layer: 'aiming' });
  return (
    <Panel aria-label="Forecast" className={styles.panel}>
      <h2 className={text.caption}>Forecast</h2>
      <Button small variant="square" aria-label="Close forecast" className={styles.close} onClick={onClose}>
        <X size={15} />
      </Button>
      {request.position === position ? (
        <Results key={request.number} onAgain={askAgain} onClose={onClose} />
      ) : (
        <>
          <Button small onClick={askAgain}>
            Run again
          </Button>
          <p role="status" className={styles.wide}>
            The position has changed, so that forecast no longer holds.
          </p>
        </>
      )}
    </Panel>
  );
}

function Results({ onAgain, onClose }: { onAgain: () => void; onClose: () => void }) {
  const [sighting] = useState(() => sightings.current().summary);
  const [isStopped, setStopped] = useState(false);
  const { rows, failure } = useForecast(sighting, !isStopped);
  const hasScript = useFight(({ setup }) => setup.script !== undefined);
  const tries = rows[0]?.tries ?? 0;
  const isCutShort = isStopped || failure !== null;
  // With no tries there is nothing to keep.
  const stop = tries === 0 ? onClose : () => setStopped(true);
  return (
    <>
      <div className={styles.progress}>
        <progress aria-label="Tries" value={tries} max={TRIES} />
        <span className={text.note}>
          {tries} of {TRIES} tries
        </span>
        {tries < TRIES && (
          <Button small onClick={isCutShort ? onAgain : stop}>
            {isCutShort ? 'Run again' : 'Stop'}
          </Button>
        )}
      </div>
      {failure ? (
        <p role="alert" className={styles.wide}>
          The forecast failed. {failure}
        </p>
      ) : (
        <table className={styles.wide}>
          <thead className={text.caption}>
            <tr>
              <th>Power</th>
              <th colSpan={2}>Win</th>
              <th>Lose</th>
              <th colSpan={2}>Hull cost</th>
            </tr>
          </thead>
          <tbody>
            {splitsFor(sighting).map((split, index) => (
              <SplitRow key={split} split={split} row={rows[index]} onApplied={onClose} />
            ))}
          </tbody>
        </table>
      )}
      <p className={`${text.note} ${styles.wide} ${styles.small}`}>
        A veteran fights on, and never moves the power. What you cannot see is guessed. Tries neither won nor lost are
        escapes or draws. Ranges are 95% intervals.
      </p>
      {hasScript && <p className={`${styles.wide} ${styles.caveat}`}>It knows only the surges that you have met.</p>}
    </>
  );
}

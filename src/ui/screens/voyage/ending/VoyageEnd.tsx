import { useCallback } from 'react';
import type { EndingView } from '../../../../sims/voyage/view/summary';
import { leaveToTitle } from '../../../../store/navigation/address';
import { openSetup } from '../../../../store/navigation/navigation';
import { useStore } from '../../../../store/game/store';
import { DebriefButton } from '../../../shell/debrief/DebriefButton';
import { Button } from '../../../widgets/Button';
import { Picture, type PicturePainter } from '../../../render/Picture';
import endStyles from '../../../shell/ending/EndDialog.module.css';
import { Panel } from '../../../widgets/Panel';
import text from '../../../theme/text.module.css';
import { ShareButtons } from '../../../shell/replay/ShareButtons';
import { useVoyage } from '../connection';
import { PastRuns } from '../hangar/PastRuns';
import { paintSpace } from '../../../art/space';
import { Route } from './Route';
import styles from './VoyageEnd.module.css';

export function VoyageEnd({ ending }: { ending: EndingView }) {
  const { outcome, verdict, epilogue, route } = ending;
  const ship = useVoyage(({ summary }) => summary.ship.name);
  const difficulty = useVoyage(({ setup }) => setup.difficulty.name);
  const hasFought = useStore(({ run }) => run !== null && run.t > 0);
  const isWon = outcome === 'victory';
  const sky = useCallback<PicturePainter>(
    (pen, size) => paintSpace(pen, size, 'ending', { left: '#173f73', right: isWon ? '#46875f' : '#873139' }),
    [isWon],
  );
  return (
    <main className={styles.screen}>
      <div className={styles.sky}>
        <Picture paint={sky} />
      </div>
      <div role="region" aria-label="The voyage" tabIndex={0} className={styles.page}>
        <header className={styles.header}>
          <p className={text.caption}>
            {ship} · {difficulty}
          </p>
          <h1 data-outcome={outcome} className={endStyles.outcome}>
            {outcome.toUpperCase()}
          </h1>
          <p className={styles.verdict}>{verdict}</p>
          {epilogue && <p className={styles.epilogue}>{epilogue}</p>}
        </header>
        <Route route={route} isLost={!isWon} />
        <div className={styles.accounts}>
          <Reasons ending={ending} />
          <Score ending={ending} />
          <Panel>
            <h2 className={text.caption}>Past voyages</h2>
            <PastRuns />
          </Panel>
        </div>
      </div>
      <footer className={styles.buttons}>
        <Button variant="go" onClick={() => openSetup('voyage')}>
          New voyage
        </Button>
        {hasFought && <DebriefButton />}
        <Button onClick={leaveToTitle}>Title screen</Button>
        <ShareButtons />
      </footer>
    </main>
  );
}

function Reasons({ ending: { reasons, fallen } }: { ending: EndingView }) {
  return (
    <Panel aria-label="What decided it" className={styles.reasons}>
      <div>
        {' '}
        <h2 className={text.caption}>What decided it</h2>
        {reasons.map((reason) => (
          <p key={reason}>{reason}</p>
        ))}
      </div>
      {fallen.length > 0 && (
        <div>
          <h2 className={text.caption}>The fallen</h2>
          {fallen.map((epitaph, index) => (
            <p key={index}>{epitaph}</p>
          ))}
        </div>
      )}
    </Panel>
  );
}

function Score({ ending: { score, scoreParts } }: { ending: EndingView }) {
  return (
    <Panel className={styles.tally}>
      <table aria-label="Score" className={styles.score}>
        <thead>
          <tr>
            <th scope="row" className={text.caption}>
              Score
            </th>
            <td>{score}</td>
          </tr>
        </thead>
        <tbody>
          {scoreParts.map(({ name, points }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td className={text.figure}>{points}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}

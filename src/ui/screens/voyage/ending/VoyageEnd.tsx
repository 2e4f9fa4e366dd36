import { Play } from 'lucide-react';
import { useCallback, useState } from 'react';
import type { EndingView } from '../../../../sims/voyage/view/summary';
import { useStore } from '../../../../store/game/store';
import { leaveToTitle } from '../../../../store/navigation/address';
import { openSetup } from '../../../../store/navigation/navigation';
import { Picture, type PicturePainter } from '../../../render/Picture';
import { DebriefButton } from '../../../shell/debrief/DebriefButton';
import text from '../../../theme/text.module.css';
import { Button } from '../../../widgets/Button';
import { useVoyage } from '../connection';
import { paintEnding } from './paint-ending';
import { RecordDialog, type RecordPage } from './RecordDialog';
import { Roll } from './Roll';
import { Route } from './Route';
import styles from './VoyageEnd.module.css';

const PICTURES: Record<EndingView['fate'], string> = {
  victory: 'The flagship breaks in two, and your ship flies clear.',
  guns: 'Your ship breaks in two.',
  fire: 'Your ship burns, with nobody left aboard.',
  air: 'Your ship loses its air, with nobody left aboard.',
  adrift: 'Your ship drifts in the dark, with nobody left aboard.',
};

export default function VoyageEnd({ ending }: { ending: EndingView }) {
  const { outcome, verdict, epilogue, reasons, score, fate } = ending;
  const ship = useVoyage(({ summary }) => summary.ship.name);
  const difficulty = useVoyage(({ setup }) => setup.difficulty.name);
  const hasFought = useStore(({ run }) => run !== null && run.t > 0);
  const challenge = useStore(({ slot, viewing }) => (viewing ? undefined : slot?.challenge));
  const [page, setPage] = useState<RecordPage | null>(null);
  const paint = useCallback<PicturePainter>((pen, size) => paintEnding(pen, size, ending), [ending]);
  return (
    <main className={styles.screen}>
      <div role="img" aria-label={PICTURES[fate]} className={styles.picture}>
        <Picture paint={paint} />
      </div>
      <header className={styles.words}>
        <p className={text.caption}>
          {ship} · {difficulty} · <b className={styles.score}>Score {score}</b>
        </p>
        <h1 data-outcome={outcome}>{outcome.toUpperCase()}</h1>
        <p className={styles.verdict}>{verdict}</p>
        {challenge && <p className={styles.challenge}>{challenge}</p>}
        {epilogue && <p className={styles.epilogue}>{epilogue}</p>}
        {reasons.length > 0 && (
          <section aria-label="What decided it" className={styles.reasons}>
            <h2 className={text.caption}>What decided it</h2>
            {reasons.map((reason) => (
              <p key={reason}>{reason} </p>
            ))}
          </section>
        )}
      </header>
      <Roll ending={ending} onMore={() => setPage('crew')} />
      <footer className={styles.foot}>
        <Route ending={ending} />
        <div className={styles.buttons}>
          <Button variant="go" onClick={() => openSetup('voyage')}>
            <Play size={18} fill="currentColor" /> New voyage
          </Button>
          <Button aria-haspopup="dialog" onClick={() => setPage('score and charts')}>
            Full record
          </Button>
          {hasFought && <DebriefButton />}
          <Button onClick={leaveToTitle}>Title screen</Button>
        </div>
      </footer>
      {page && <RecordDialog ending={ending} page={page} onPage={setPage} />}
    </main>
  );
}

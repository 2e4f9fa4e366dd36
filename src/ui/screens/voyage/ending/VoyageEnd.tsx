import { useCallback, useState } from 'react';
import type { EndingView } from '../../../../sims/voyage/view/summary';
import { useStore } from '../../../../store/game/store';
import { Picture, type PicturePainter } from '../../../render/Picture';
import text from '../../../theme/text.module.css';
import { useVoyage } from '../connection';
import { Epilogue } from './Epilogue';
import { Onward } from './Onward';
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
  const { outcome, verdict, epilogue, epilogueLines, reasons, score, fate } = ending;
  const ship = useVoyage(({ summary }) => summary.ship.name);
  const difficulty = useVoyage(({ setup }) => (setup.rank > 0 ? `Rank ${setup.rank}` : setup.difficulty.name));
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
        {epilogueLines.length > 0 ? (
          <Epilogue choices={epilogueLines} closing={epilogue} />
        ) : (
          epilogue && <p className={styles.epilogue}>{epilogue}</p>
        )}
        {epilogueLines.length === 0 && reasons.length > 0 && (
          <section aria-label="What decided it" className={styles.reasons}>
            <h2 className={text.caption}>What decided it</h2>
            {reasons.map((reason) => (
              <p key={reason}>{reason} </p>
            ))}
          </section>
        )}
      </header>
      <Roll ending={ending} onMore={() => setPage('crew')} />
      <Route ending={ending} />
      <Onward ending={ending} onRecord={() => setPage('score and charts')} />
      {page && <RecordDialog ending={ending} page={page} onPage={setPage} />}
    </main>
  );
}

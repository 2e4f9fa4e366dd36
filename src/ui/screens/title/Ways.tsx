import { Play } from 'lucide-react';
import { Suspense, useId, useState } from 'react';
import type { Recipe } from '../../../games/game';
import { continueGame, launch, openSetup } from '../../../store/navigation/navigation';
import { leadingGame, type SavedGame } from '../../../store/saves/catalogue';
import { VOYAGE } from '../../../store/saves/slots';
import { Button } from '../../widgets/Button';
import { optional } from '../../widgets/optional';
import styles from './Ways.module.css';
import { startHere } from '../../input/focus/start';

const QuickGames = optional(() => import('./QuickGames'));

const PROLOGUE: Recipe = { scenario: 'tutorial', options: {} };
const DUEL: Recipe = { scenario: 'classic', options: {} };

/** The ways in. Nothing leads until the saved games are known, so that no button changes under the pointer. */
export function Ways({ games }: { games: SavedGame[] | null }) {
  const saved = games && leadingGame(games);
  const [isChoosing, setChoosing] = useState(false);
  return (
    <nav aria-label="Play" className={styles.ways}>
      <div className={styles.first}>
        {saved && (
          <Offer leads name="Continue" note={`${saved.name} · ${saved.standing}`} go={() => continueGame(saved.slot)} />
        )}
        {games && <Offer leads={!saved} name="New voyage" note="Five sectors, one life" go={() => openSetup(VOYAGE)} />}
      </div>
      <Offer name="Prologue" note="New here? This teaches you to play" go={() => launch(PROLOGUE)} />
      <Offer name="Start the duel" note="The classic: one laser, one enemy" go={() => launch(DUEL)} />
      <Offer name="Quick games" note="Skirmishes, derelicts, hockey and more" go={() => setChoosing(true)} />
      <Suspense>{isChoosing && <QuickGames onClose={() => setChoosing(false)} />}</Suspense>
    </nav>
  );
}

function Offer({ name, note, leads, go }: { name: string; note: string; leads?: boolean; go: () => void }) {
  const noteId = useId();
  return (
    <Button
      ref={leads ? startHere : undefined}
      variant={leads ? 'go' : 'plain'}
      aria-describedby={noteId}
      className={styles.offer}
      onClick={go}
    >
      {leads && <Play size={22} fill="currentColor" />}
      <span className={styles.words}>
        {name}
        <span id={noteId} aria-hidden className={styles.note}>
          {note}
        </span>
      </span>
    </Button>
  );
}

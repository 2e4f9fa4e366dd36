import { Play } from 'lucide-react';
import { useId } from 'react';
import type { Recipe } from '../../../games/game';
import { continueGame, launch, openSetup } from '../../../store/navigation/navigation';
import { leadingGame, type SavedGame } from '../../../store/saves/catalogue';
import { VOYAGE } from '../../../store/saves/slots';
import { Button } from '../../widgets/Button';
import styles from './Ways.module.css';

const PROLOGUE: Recipe = { scenario: 'tutorial', options: {} };
const FLIGHT_SCHOOL: Recipe = { scenario: 'tutorial', options: { phase: 'first_flight' } };
const DUEL: Recipe = { scenario: 'classic', options: {} };
const BATTLE_ALONE: Recipe = { scenario: 'onmaa', options: {} };

/** The ways in. Nothing leads until the saved games are known, so that no button changes under the pointer. */
export function Ways({ games }: { games: SavedGame[] | null }) {
  const saved = games && leadingGame(games);
  return (
    <div className={styles.ways}>
      <div className={styles.row}>
        {saved && (
          <Offer leads name="Continue" note={`${saved.name} · ${saved.standing}`} go={() => continueGame(saved.slot)} />
        )}
        {games && <Offer leads={!saved} name="New voyage" note="Five sectors, one life" go={() => openSetup(VOYAGE)} />}
      </div>
      <div className={styles.row}>
        <Offer name="Prologue" note="The story, from the start" go={() => launch(PROLOGUE)} />
        <Offer name="Flight school" note="Learn in three minutes" go={() => launch(FLIGHT_SCHOOL)} />
        <div className={styles.links}>
          <Button small onClick={() => launch(DUEL)}>
            Start the duel
          </Button>
          <Button small onClick={() => launch(BATTLE_ALONE)}>
            The battle of Onmaa
          </Button>
        </div>
      </div>
    </div>
  );
}

function Offer({ name, note, leads, go }: { name: string; note: string; leads?: boolean; go: () => void }) {
  const noteId = useId();
  return (
    <Button
      variant={leads ? 'go' : 'plain'}
      aria-label={name}
      aria-describedby={noteId}
      className={styles.offer}
      onClick={go}
    >
      {leads && <Play size={20} fill="currentColor" />}
      <span className={styles.words}>
        {name}
        <span id={noteId} className={styles.note}>
          {note}
        </span>
      </span>
    </Button>
  );
}

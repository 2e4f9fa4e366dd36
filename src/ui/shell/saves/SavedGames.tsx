import { Download, Save, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { continueGame } from '../../../store/navigation/navigation';
import { deleteGame, exportGame } from '../../../store/saves/actions';
import type { SavedGame } from '../../../store/saves/catalogue';
import { BackupButton } from './BackupButton';
import { Button } from '../../widgets/Button';
import { Dialog } from '../../widgets/dialogs/Dialog';
import text from '../../theme/text.module.css';
import styles from './saves.module.css';
import { Unread } from './Unread';
import { whenSaved } from './when';

interface SavedGamesProps {
  games: SavedGame[];
  /** Why some may be missing. */
  failure: string | null;
  onChange: () => void;
}

/** A button, and the list that it opens. */
export function SavedGames({ games, failure, onChange }: SavedGamesProps) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  const description =
    games.length > 0 || failure !== null
      ? 'They are kept in this browser. Export one to take it elsewhere.'
      : 'None yet. Every game saves itself as you play.';
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Save size={18} />
        Saved games
      </Button>
      {isOpen && (
        <Dialog title="Saved games" description={description} className={styles.catalogue} onDismiss={close}>
          <ul className={styles.games}>
            {failure !== null && (
              <li>
                <Unread what="saved games" reason={failure} onRetry={onChange} />
              </li>
            )}
            {games.map((game) => (
              <Row key={game.slot.id} game={game} onChange={onChange} />
            ))}
          </ul>
          <BackupButton />
          <Button hint="cancel" onClick={close}>
            Close
          </Button>
        </Dialog>
      )}
    </>
  );
}

function Row({ game: { slot, name, standing, savedAt }, onChange }: { game: SavedGame; onChange: () => void }) {
  const [isDoomed, setDoomed] = useState(false);
  return (
    <li aria-label={name} className={styles.game}>
      <div className={styles.words}>
        <strong>{name}</strong> {savedAt && <span className={text.note}>{whenSaved(savedAt)}</span>}
        <p className={text.note}>{standing}</p>
      </div>
      {isDoomed ? (
        <Button className={styles.doom} onClick={() => deleteGame(slot).then(onChange)}>
          Delete for good
        </Button>
      ) : (
        <>
          <Button onClick={() => continueGame(slot)}>Continue</Button>
          <Button variant="square" aria-label="Export" title="Export" onClick={() => exportGame(slot)}>
            <Download size={18} />
          </Button>
        </>
      )}
      <Button
        variant={isDoomed ? 'plain' : 'square'}
        title={isDoomed ? undefined : 'Delete'}
        onClick={() => setDoomed(!isDoomed)}
      >
        {isDoomed ? 'Keep' : <Trash2 size={18} />}
      </Button>
    </li>
  );
}

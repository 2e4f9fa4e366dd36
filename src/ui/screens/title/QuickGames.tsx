import { Button } from '../../widgets/Button';
import { Dialog } from '../../widgets/dialogs/Dialog';
import { GameCard } from './GameCard';
import { QUICK_GAMES } from './quick-games';
import styles from './QuickGames.module.css';

export default function QuickGames({ onClose }: { onClose: () => void }) {
  return (
    <Dialog
      title="Quick games"
      description="One part of the game, played alone."
      className={styles.dialog}
      onDismiss={onClose}
    >
      <div className={styles.cards}>
        {QUICK_GAMES.map((game) => (
          <GameCard key={game.name} game={game} />
        ))}
      </div>
      <Button hint="cancel" className={styles.close} onClick={onClose}>
        Close
      </Button>
    </Dialog>
  );
}

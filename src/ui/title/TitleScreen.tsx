import { Play } from 'lucide-react';
import type { Recipe } from '../../games/game';
import { continueRun, launch } from '../../store/navigation';
import { OpenFileButton } from '../kit/OpenFileButton';
import { Button } from '../kit/Button';
import { MuteButton } from '../kit/MuteButton';
import { useIsUnderWay } from '../kit/useIsUnderWay';
import { FirstSteps } from './FirstSteps';
import { GameCard } from './GameCard';
import { Notice } from './Notice';
import { QUICK_GAMES } from './quick-games';
import { TitleArt } from './TitleArt';
import styles from './TitleScreen.module.css';

const FIRST_GAME: Recipe = { scenario: 'classic', options: {} };

export default function TitleScreen() {
  const canContinue = useIsUnderWay();
  return (
    <main className={styles.screen}>
      <TitleArt />
      <header className={styles.top}>
        <Notice />
        <OpenFileButton />
        <MuteButton />
      </header>
      <div className={styles.lead}>
        <h1 className={styles.name}>Coldwake</h1>
        <p className={styles.tagline}>One ship, a long dark, and a reactor that is never big enough.</p>
        <div className={styles.ways}>
          <Button variant="go" className={styles.play} onClick={canContinue ? continueRun : () => launch(FIRST_GAME)}>
            <Play size={20} fill="currentColor" />
            {canContinue ? 'Continue' : 'Start the duel'}
          </Button>
          <FirstSteps />
        </div>
      </div>
      <nav aria-label="Quick games" className={styles.cards}>
        {QUICK_GAMES.map((game) => (
          <GameCard key={game.name} game={game} />
        ))}
      </nav>
    </main>
  );
}

import { MuteButton } from '../../shell/menus/MuteButton';
import { OverlayButtons } from '../../shell/menus/Overlays';
import { PacksButton } from '../../shell/packs/PacksButton';
import { SavedGames } from '../../shell/saves/SavedGames';
import { Unread } from '../../shell/saves/Unread';
import { useSavedGames } from '../../shell/saves/useSavedGames';
import { Notice } from '../../shell/Notice';
import { LogbookButton } from '../logbook/LogbookButton';
import { SavesAndPacks } from './SavesAndPacks';
import { TitleArt } from './TitleArt';
import styles from './TitleScreen.module.css';
import { UpdateButton } from './UpdateButton';
import { Ways } from './Ways';

export default function TitleScreen() {
  const [games, refresh, failure] = useSavedGames();
  return (
    <main className={styles.screen}>
      <TitleArt />
      <header className={styles.notices}>
        <Notice />
        <UpdateButton />
        <PacksButton onlyInTrouble />
      </header>
      <div className={styles.lead}>
        <h1 className={styles.name}>Coldwake</h1>
        {failure === null ? (
          <p className={styles.tagline}>One ship, a long dark, and a reactor that is never big enough.</p>
        ) : (
          <Unread what="saved games" reason={failure} onRetry={refresh} />
        )}
        <Ways games={games} />
      </div>
      <footer className={styles.tools}>
        <LogbookButton />
        <SavesAndPacks>
          <SavedGames games={games ?? []} failure={failure} onChange={refresh} />
        </SavesAndPacks>
        <MuteButton />
        <OverlayButtons isCompact />
      </footer>
    </main>
  );
}

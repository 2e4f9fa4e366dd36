import { launch, watchVisit } from './navigation';
import { listSavedGames } from './saves/catalogue';
import { VOYAGE } from './saves/slots';
import { useStore } from './store';

/** Starts a voyage. If one is under way, the player is asked first. */
export function beginVoyage(options: Record<string, string>, seed: string): void {
  const begin = () => void launch({ scenario: VOYAGE, options }, seed);
  const isHere = watchVisit();
  void listSavedGames().then((games) => {
    if (!isHere()) return;
    const underWay = games.find(({ slot }) => slot.id === VOYAGE);
    if (underWay) useStore.setState({ savePrompt: { kind: 'replace', standing: underWay.standing, replace: begin } });
    else begin();
  });
}

import { linkTo } from './link';
import { watchVisit } from './address';
import { launch } from './navigation';
import { listSavedGames } from '../saves/catalogue';
import { VOYAGE } from '../saves/slots';
import { useStore } from '../game/store';

/** Starts a voyage. If one is under way, or might be, the player is asked first. */
export function beginVoyage(options: Record<string, string>, seed: string): void {
  const recipe = { scenario: VOYAGE, options };
  const replace = () => void launch(recipe, seed);
  const isHere = watchVisit();
  void listSavedGames().then(({ games, failure }) => {
    if (!isHere()) return;
    const underWay = games.find(({ slot }) => slot.id === VOYAGE);
    if (underWay) useStore.setState({ savePrompt: { kind: 'replace', standing: underWay.standing, replace } });
    else if (failure === null) replace();
    else
      useStore.setState({
        savePrompt: {
          kind: 'unread',
          reason: failure,
          retry: () => beginVoyage(options, seed),
          anew: linkTo(recipe, seed),
        },
      });
  });
}

import { useEffect } from 'react';
import { useStore } from '../../../store/game/store';

/** Stands in for the alerts when their code does not load. A reload is bad advice for a game that is not saved. */
export function SaveTrouble() {
  const failure = useStore((store) => store.saveFailure);
  const prompt = useStore((store) => store.savePrompt);
  useEffect(() => {
    const question = 'A question about your saved game did not load. Reload the page to try again.';
    useStore.setState({ notice: failure === null ? question : `This game is not being saved. ${failure}` });
  }, [failure, prompt]);
  return null;
}

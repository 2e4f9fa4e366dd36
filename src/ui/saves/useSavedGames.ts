import { useCallback, useEffect, useState } from 'react';
import { listSavedGames, type SavedGame } from '../../store/saves/catalogue';

/** The games that can be continued, or null until they are known, and a way to look again. */
export function useSavedGames(): [SavedGame[] | null, () => void] {
  const [games, setGames] = useState<SavedGame[] | null>(null);
  const refresh = useCallback(() => void listSavedGames().then(setGames), []);
  useEffect(() => {
    refresh();
    // Another tab may have played since.
    window.addEventListener('focus', refresh);
    return () => window.removeEventListener('focus', refresh);
  }, [refresh]);
  return [games, refresh];
}

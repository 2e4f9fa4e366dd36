import { useCallback, useEffect, useState } from 'react';
import { type Catalogue, listSavedGames, type SavedGame } from '../../../store/saves/catalogue';

/** The games that can be continued, or null until they are known; a way to look again; and why some may be missing. */
export function useSavedGames(): [SavedGame[] | null, () => void, string | null] {
  const [list, setList] = useState<Catalogue | null>(null);
  const refresh = useCallback(() => void listSavedGames().then(setList), []);
  useEffect(() => {
    refresh();
    // Another tab may have played since.
    window.addEventListener('focus', refresh);
    return () => window.removeEventListener('focus', refresh);
  }, [refresh]);
  return [list?.games ?? null, refresh, list?.failure ?? null];
}

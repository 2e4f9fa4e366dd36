import { useEffect, useEffectEvent, useState } from 'react';
import { useView } from '../../../store/game/view';
import { useIsReplay } from '../../shell/game/useIsReplay';

const REFIT_DIALOGS = ['ship', 'crew', 'store', 'season', 'journal', 'route'] as const;
export type DialogName = (typeof REFIT_DIALOGS)[number] | 'menu';

/** Lets the ship be seen to arrive. */
const STORE_OPENS_MS = 900;

/** The one dialog that is up. A store opens by itself once a visit, unless the player is quicker. */
export function useOpenDialog(visit: string, hasStore: boolean) {
  const [refit, setRefit] = useView('dialog', visit, [...REFIT_DIALOGS, null], null);
  const [hasSeenStore, setSeenStore] = useView('storeSeen', visit, [true, false], false);
  // The menu is the way out of a game, so coming back does not open it again.
  const [isMenuOpen, setMenuOpen] = useState(false);
  const dialog: DialogName | null = isMenuOpen ? 'menu' : refit;
  function open(name: DialogName | null): void {
    setMenuOpen(name === 'menu');
    if (name !== 'menu' && name !== refit) setRefit(name);
    if (name === 'store') setSeenStore(true);
  }

  const isReplay = useIsReplay();
  const isStoreNew = !isReplay && hasStore && !hasSeenStore;
  const isDue = isStoreNew && dialog === null;
  const openStore = useEffectEvent(() => open('store'));
  useEffect(() => {
    if (!isDue) return undefined;
    const timer = setTimeout(() => openStore(), STORE_OPENS_MS);
    return () => clearTimeout(timer);
  }, [isDue]);
  return { dialog, setDialog: open, isStoreNew };
}

import { type ComponentType, useEffect } from 'react';
import { create } from 'zustand';
import { Nothing } from '../../widgets/optional';

const useLoaded = create<{ Buttons: ComponentType }>(() => ({ Buttons: Nothing }));

/** The classic duel has no room for these. They load alongside the frame of the dialog that shows them. */
export function useShareButtons(): ComponentType {
  useEffect(() => {
    import('./ShareButtons').then(
      ({ ShareButtons }) => useLoaded.setState({ Buttons: ShareButtons }),
      // The dialog works without them.
      () => undefined,
    );
  }, []);
  return useLoaded(({ Buttons }) => Buttons);
}

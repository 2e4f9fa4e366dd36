import { createElement, type ReactNode, useEffect } from 'react';
import { create } from 'zustand';

const useLoaded = create<{ buttons: ReactNode }>(() => ({ buttons: null }));

/** The classic duel has no room for these. They load alongside the frame of the dialog that shows them. */
export function useShareButtons(): ReactNode {
  useEffect(() => {
    import('./ShareButtons').then(
      ({ ShareButtons }) => useLoaded.setState({ buttons: createElement(ShareButtons) }),
      // The dialog works without them.
      () => undefined,
    );
  }, []);
  return useLoaded(({ buttons }) => buttons);
}

import { createContext, use, useLayoutEffect } from 'react';

/** What widgets ask of the app around them, of which they know nothing else. */
export interface Host {
  /** Nothing on screen can be answered, as in a replay. */
  isReadOnly: boolean;
  /** Stops what is going on behind. Returns a function that lets it go on. */
  hold(this: void): () => void;
  notify(this: void, notice: string): void;
}

export const HostContext = createContext<Host>({ isReadOnly: false, hold: () => () => undefined, notify() {} });

/** Holds for as long as the component is shown. */
export function useHold(): void {
  const { hold } = use(HostContext);
  useLayoutEffect(() => hold(), [hold]);
}

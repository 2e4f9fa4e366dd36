// The first error that nothing else dealt with. While there is one, the game stands still.
import { create } from 'zustand';
import type { Message } from '../../kernel/contract';

export interface Crash {
  error: Error;
  /** The order that was being carried out. It never reached the game, so no save holds it. */
  command?: Message;
}

export const useCrash = create<{ crash: Crash | null }>(() => ({ crash: null }));

export function reportCrash(thrown: unknown, command?: Message): void {
  const error = thrown instanceof Error ? thrown : new Error('No reason was given.');
  useCrash.setState(({ crash }) => ({ crash: crash ?? { error, command } }));
}

/** Hears what React cannot: errors in handlers, timers and promises. Returns a function that stops it. */
export function watchForCrashes(): () => void {
  const listening = new AbortController();
  window.addEventListener('error', ({ error }) => reportIfOurs(error), listening);
  window.addEventListener('unhandledrejection', ({ reason }) => reportIfOurs(reason), listening);
  return () => listening.abort();
}

/** A browser extension's errors arrive here too, and are no reason to stop a game. */
function reportIfOurs(thrown: unknown): void {
  if (thrown instanceof Error && thrown.stack?.includes(location.origin)) reportCrash(thrown);
}

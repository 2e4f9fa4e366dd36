// Offline play. The service worker keeps one whole version of the game, and a newer one waits until the player asks.
import { create } from 'zustand';
import { saveNow } from './saves/autosave';
import { useStore } from './game/store';

const CHECK_INTERVAL_MS = 60 * 60 * 1000;

/** The worker of a newer version, once it holds all of its files. */
export const useUpdate = create<{ waiting: ServiceWorker | null }>(() => ({ waiting: null }));

/** Every tab of this copy of the game shares one lock, so that they can be counted. */
const tabLock = () => `coldwake-tab ${new URL('.', location.href).pathname}`;

/** Where the browser refuses, as on plain HTTP, the game plays on from the network. */
export async function keepForOffline(): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  const registration = await navigator.serviceWorker.register('sw.js').catch(() => null);
  if (!registration) return;
  void navigator.locks.request(tabLock(), { mode: 'shared' }, () => new Promise(() => undefined));

  // The very first worker also passes through waiting, but replaces nothing.
  const noteWaiting = () => useUpdate.setState({ waiting: registration.active && registration.waiting });
  const follow = () => {
    (registration.installing ?? registration.waiting)?.addEventListener('statechange', noteWaiting);
    noteWaiting();
  };
  follow();
  registration.addEventListener('updatefound', follow);
  setInterval(() => void registration.update().catch(() => undefined), CHECK_INTERVAL_MS);
}

/** Saves, and reloads as the newer version. If that could cost anybody a game, it says why and does nothing. */
export async function applyUpdate(): Promise<void> {
  await saveNow();
  const notice = await reasonToWait();
  const { waiting } = useUpdate.getState();
  if (!waiting || useStore.getState().screen !== 'title') return;
  if (notice) return useStore.setState({ notice });
  useStore.setState({ screen: 'loading' });
  waiting.addEventListener('statechange', () => waiting.state !== 'activating' && location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

async function reasonToWait(): Promise<string | null> {
  const { run, saveFailure } = useStore.getState();
  if (run && saveFailure !== null) return 'Your game is not saved. Export it, then close this tab to update.';
  // The new worker deletes the old files, which another tab may yet need.
  const { held = [] } = await navigator.locks.query();
  const tabs = held.filter(({ name }) => name === tabLock());
  return tabs.length > 1 ? 'Coldwake is open in another tab. Close it, then update.' : null;
}

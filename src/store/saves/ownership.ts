// A slot is written by one tab at a time: the one that holds its lock. A tab that dies lets go by itself.
import { fallBackToTitle } from '../navigation';
import { leavePracticeOf } from '../practice';
import { useStore } from '../store';

interface Claim {
  isGranted: Promise<boolean>;
  release(): void;
}

const claims = new Map<string, Claim>();

/** Resolves to whether this tab owns the slot. */
export function claim(slotId: string, how: 'if_free' | 'take_over'): Promise<boolean> {
  const held = claims.get(slotId) ?? request(slotId, how === 'if_free' ? { ifAvailable: true } : { steal: true });
  claims.set(slotId, held);
  return held.isGranted;
}

export function release(slotId: string): void {
  claims.get(slotId)?.release();
  claims.delete(slotId);
}

export function releaseAllBut(keptId: string): void {
  for (const slotId of claims.keys()) if (slotId !== keptId) release(slotId);
}

function request(slotId: string, options: LockOptions): Claim {
  let letGo: (() => void) | undefined;
  const released = new Promise<void>((resolve) => (letGo = resolve));
  const isGranted = new Promise<boolean>((resolve) => {
    // Only pages served over HTTPS or from this machine have locks.
    if (!navigator.locks) return resolve(true);
    navigator.locks
      .request(`coldwake/${slotId}`, options, (lock) => {
        resolve(lock !== null);
        if (!lock) claims.delete(slotId);
        return lock && released;
      })
      // Any other error means that storage is forbidden, and then there is nothing to guard.
      .catch((error: unknown) => (isStolen(error) ? giveUp(slotId) : resolve(true)));
  });
  return { isGranted, release: () => letGo?.() };
}

function isStolen(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

function giveUp(slotId: string): void {
  release(slotId);
  leavePracticeOf(slotId);
  const { slot, screen } = useStore.getState();
  if (slot?.id !== slotId) return;
  useStore.setState({ slot: null });
  if (screen === 'game') fallBackToTitle({ savePrompt: { kind: 'elsewhere', slot } });
}

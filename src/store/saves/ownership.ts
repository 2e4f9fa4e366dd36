// A slot is written by one tab at a time. Tabs settle which over a channel, which works on plain HTTP too.
import { fallBackToTitle } from '../navigation/address';
import { leavePracticeOf } from '../replay/practice';
import { useStore } from '../game/store';
import { ownSlotId } from './slots';
import { waiting, writes } from './waiting';

/** An owner that is silent for this long is frozen or dead. */
const ANSWER_MS = 3000;

type ClaimKind = 'if_free' | 'take_over';

/** A claim, or the owner's answer: `kept` to the first kind, and `left`, once it has saved, to the second. */
interface SlotMessage {
  slotId: string;
  says: ClaimKind | 'kept' | 'left';
}

const channel = new BroadcastChannel('coldwake-slots');
const owned = new Set<string>();
/** The latest claim to each slot. The next waits for it. */
const claims = new Map<string, Promise<boolean>>();

channel.addEventListener('message', ({ data: { slotId, says } }: MessageEvent<SlotMessage>) => {
  if (!owned.has(slotId)) return;
  if (says === 'if_free') post(slotId, 'kept');
  if (says === 'take_over') void giveUp(slotId);
});
window.addEventListener('pagehide', () => owned.forEach((slotId) => mark(slotId, false)));
window.addEventListener('pageshow', () => owned.forEach((slotId) => mark(slotId, true)));

/** Resolves to whether this tab owns the slot. */
export function claim(slotId: string, how: ClaimKind): Promise<boolean> {
  const claimed = Promise.resolve(claims.get(slotId)).then(() => owned.has(slotId) || request(slotId, how));
  claims.set(slotId, claimed);
  return claimed;
}

export function release(slotId: string): void {
  if (owned.delete(slotId)) mark(slotId, false);
}

export function releaseAllBut(keptIds: string[]): void {
  for (const slotId of owned) if (!keptIds.includes(slotId)) release(slotId);
}

/** Stops the game, saves it, and only then lets the other tab have it. */
export async function giveUp(slotId: string): Promise<void> {
  leavePracticeOf(slotId);
  const { slot, screen } = useStore.getState();
  if (slot?.id === slotId) {
    useStore.setState({ slot: null });
    if (screen === 'game') fallBackToTitle({ savePrompt: { kind: 'elsewhere', slot } });
  }
  await writes.done;
  setAsideUnsaved(slotId);
  owned.delete(slotId);
  post(slotId, 'left');
}

/** A save that failed is still tried again, but not over the new owner's. */
function setAsideUnsaved(slotId: string): void {
  const unsaved = waiting.get(slotId);
  if (!unsaved?.failure) return;
  const slot = { ...unsaved.slot, id: ownSlotId('aside') };
  waiting.delete(slotId);
  waiting.set(slot.id, { ...unsaved, slot, writing: null });
}

async function request(slotId: string, how: ClaimKind): Promise<boolean> {
  const answer = isBeingPlayed(slotId) ? await ask(slotId, how) : null;
  if (answer === 'kept') return false;
  // An owner that was asleep hears this when it wakes.
  if (answer === null) post(slotId, 'take_over');
  owned.add(slotId);
  mark(slotId, true);
  return true;
}

/** Null if nobody answers. */
function ask(slotId: string, how: ClaimKind): Promise<SlotMessage['says'] | null> {
  const listening = new AbortController();
  return new Promise<SlotMessage['says'] | null>((resolve) => {
    const onMessage = ({ data }: MessageEvent<SlotMessage>) => {
      if (data.slotId === slotId && (data.says === 'left' || (data.says === 'kept' && how === 'if_free')))
        resolve(data.says);
    };
    channel.addEventListener('message', onMessage, { signal: listening.signal });
    setTimeout(resolve, ANSWER_MS, null);
    post(slotId, how);
  }).finally(() => listening.abort());
}

function post(slotId: string, says: SlotMessage['says']): void {
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel has no target
  channel.postMessage({ slotId, says } satisfies SlotMessage);
}

const markKey = (slotId: string) => `coldwake-playing/${slotId}`;

/** Whether there is an owner to wait for, so that a reload waits for nobody. A tab that crashes leaves its mark behind. */
export function isBeingPlayed(slotId: string): boolean {
  try {
    return owned.has(slotId) || localStorage.getItem(markKey(slotId)) !== null;
  } catch {
    return false;
  }
}

function mark(slotId: string, isPlayed: boolean): void {
  try {
    if (isPlayed) localStorage.setItem(markKey(slotId), 'yes');
    else localStorage.removeItem(markKey(slotId));
  } catch {
    // With no mark, another tab takes the game without asking, and this one still stops.
  }
}

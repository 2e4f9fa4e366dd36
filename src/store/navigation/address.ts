// The address bar, and the moves that need nothing loaded or looked up.
import type { LiveRun } from '../game/advance';
import { beginRun, stopViewing, type Store, useStore } from '../game/store';
import { ownSlotId, type SlotSource } from '../saves/slots';
import { ownQuery } from './query';

/** A link to a replay or a challenge keeps its data in the fragment. */
const SHARED = /^#(replay|challenge)\b/;

/** Rises with every move, so that a game which finishes loading too late is dropped. */
let visit = 0;

/** Starts a move. Returns a function that says whether it is still the latest. */
export function beginVisit(): () => boolean {
  visit += 1;
  return watchVisit();
}

/** For a move that must first wait for code or storage. Returns a function that says whether the player is still here. */
export function watchVisit(): () => boolean {
  const thisVisit = visit;
  return () => thisVisit === visit;
}

export function leaveToTitle(): void {
  setAddress('', null);
  beginVisit();
  stopViewing();
  useStore.setState({ screen: 'title', paused: true, savePrompt: null });
}

/** Shows the title, in place of a game that cannot be shown, with the reason. */
export function fallBackToTitle(why: Partial<Pick<Store, 'notice' | 'savePrompt'>>): void {
  stopViewing();
  history.replaceState(null, '', location.pathname);
  useStore.setState({ screen: 'title', paused: true, ...why });
}

/** It only names the file, so it is no use as a link. */
export function fileAddress(name: string): string {
  return `?${new URLSearchParams({ file: name }).toString()}`;
}

/** Shows a game that no address can describe, in a slot of its own. */
export function showOwnRun(source: SlotSource, name: string, run: LiveRun, paused: boolean): void {
  beginVisit();
  const slot = { id: ownSlotId(source), address: fileAddress(name) };
  setAddress(slot.address, slot.id);
  beginRun(run, { slot, keepsSeed: false, paused, speed: 1 });
}

export function setAddress(search: string, slotId: string | null): void {
  // One game replacing another is not a new screen: Back should still lead to the one before.
  const isSameScreen = screenAt(search) === screenAt(currentAddress());
  history[isSameScreen ? 'replaceState' : 'pushState'](slotId, '', location.pathname + search);
}

export function currentAddress(): string {
  return SHARED.test(location.hash) ? location.hash : ownQuery(location.search);
}

function screenAt(search: string): Store['screen'] {
  if (search === '') return 'title';
  return new URLSearchParams(search).has('setup') ? 'setup' : 'game';
}

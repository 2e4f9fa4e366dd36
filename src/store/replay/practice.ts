// Retrying part of a fight. In a voyage that is practice: the real run waits here, and the copy has no slot to save to.
import { create } from 'zustand';
import type { GameRun } from '../../games/game';
import { type LiveRun, liveRun } from '../game/advance';
import { VOYAGE } from '../saves/slots';
import { beginRun, type Store, useStore } from '../game/store';

type Real = Pick<Store, 'slot' | 'speed' | 'view'> & { run: LiveRun };

const usePractice = create<{ real: Real | null }>(() => ({ real: null }));
let stopWatching: (() => void) | undefined;

export function useIsPractice(): boolean {
  return usePractice(({ real }) => real !== null);
}

export function retriesAsPractice({ game }: GameRun): boolean {
  return game.recipe.scenario === VOYAGE;
}

/** Goes back to an earlier moment of the game being played, paused, with the player in charge. */
export function retryFrom(earlier: GameRun): void {
  const { run, slot, speed, view } = useStore.getState();
  if (!run) return;
  const retry = liveRun(earlier);
  if (!retriesAsPractice(run)) return beginRun(retry, { paused: true, speed: 1 });

  usePractice.setState(({ real }) => ({ real: real ?? { run, slot, speed, view } }));
  beginRun(retry, { slot: null, paused: true, speed: 1 });
  stopWatching ??= useStore.subscribe(endIfFightIsLeft);
}

/** Puts the real voyage back, exactly as it was left. */
export function leavePractice(): void {
  const { real } = usePractice.getState();
  if (!real) return;
  forget();
  useStore.setState(({ runNumber }) => ({ ...real, runNumber: runNumber + 1, paused: true }));
}

/** For when the real voyage is wanted for its slot's sake, as when another tab takes it over. */
export function leavePracticeOf(slotId: string): void {
  if (usePractice.getState().real?.slot?.id === slotId) leavePractice();
}

/** Practice lasts as long as its fight is on screen. */
function endIfFightIsLeft({ run, slot, screen, viewing }: Store, before: Store): void {
  const isReplaced = !run || slot !== null || viewing !== null;
  if (isReplaced) forget();
  else if (screen !== 'game' || placeOf(run) !== placeOf(before.run)) leavePractice();
}

function placeOf(run: GameRun | null): string | undefined {
  return run?.game.simulation.inner?.(run.state)?.place;
}

function forget(): void {
  stopWatching?.();
  stopWatching = undefined;
  usePractice.setState({ real: null });
}

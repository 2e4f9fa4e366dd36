import { createContext, useContext, useEffectEvent, useLayoutEffect } from 'react';
import { useStore } from '../../store/game/store';

/** Moves shapes before a frame is drawn. Its time follows the game's speed, and is 0 while paused. */
export type Mover = (elapsedMs: number) => void;

export const MoversContext = createContext<Set<Mover> | null>(null);

/** For anything inside a `World`. */
export function useWorldFrame(move: Mover): void {
  const movers = useContext(MoversContext);
  const moveLatest = useEffectEvent(move);
  useLayoutEffect(() => {
    const mover: Mover = (elapsedMs) => moveLatest(elapsedMs);
    movers?.add(mover);
    return () => void movers?.delete(mover);
  }, [movers]);
}

/** The part of a step gone by since the last, to draw things between two. */
export function stepFraction(): number {
  return useStore.getState().run?.stepFraction ?? 0;
}

/** The game's age in steps and parts of one, for animation that stops when the game does. */
export function gameSteps(): number {
  return (useStore.getState().run?.t ?? 0) + stepFraction();
}

import { useEffect, useEffectEvent, useRef } from 'react';
import { create } from 'zustand';
import type { GameRun } from '../../../games/game';
import { timelineOf } from '../../../games/replay/timeline';
import { STEPS_PER_SECOND, stepsIn } from '../../../kernel/contract';
import { lengthOf } from '../../../kernel/log';
import { clamp } from '../../../kernel/vector';
import type { MatchEvent } from '../../../sims/hockey/schema';
import type { MatchSummary } from '../../../sims/hockey/summary';
import { onFrame, wake } from '../../../store/game/frame-loop';
import { setSpeed, useStore } from '../../../store/game/store';
import { match } from './connection';

const STEPS_BEFORE_GOAL = stepsIn(4.6);
const STEPS_AFTER_GOAL = stepsIn(0.4);
const STEPS_BETWEEN_KEPT = 30;
/** It eases down to this pace, between so many steps from its end. */
const SLOW_MOTION = { pace: 0.35, from: stepsIn(1.6), to: stepsIn(0.9) };
/** More steps at once than `mostSteps` is a skip. */
const BY_ITSELF = { afterSteps: stepsIn(1), fastestSpeed: 4, mostSteps: stepsIn(1) };

export interface Frame {
  t: number;
  summary: MatchSummary;
  events: MatchEvent[];
}

export interface Tape {
  frames: Frame[];
  /** In frames and parts of one. It moves in place, so that nothing renders as it does. */
  playhead: number;
  speedBefore: number;
}

interface Replay {
  isShowing: boolean;
  canReplay: boolean;
  /** The step of the latest goal, and a run from before it. */
  goal: { t: number; earlier: GameRun } | null;
  tape: Tape | null;
}

export const useReplay = create<Replay>(() => ({ isShowing: false, canReplay: false, goal: null, tape: null }));

/** Shows the latest goal again. The game is held by its speed, so that menus may still pause and resume it. */
export function showReplay(): void {
  const { goal, isShowing } = useReplay.getState();
  const { run, speed } = useStore.getState();
  if (!goal || !run || isShowing) return;
  setSpeed(0);
  const tape = { frames: framesOf(goal.earlier, run, goal.t), playhead: 0, speedBefore: speed };
  useReplay.setState({ isShowing: true, tape });
}

export function endReplay(): void {
  const { tape } = useReplay.getState();
  useReplay.setState({ isShowing: false, tape: null });
  if (tape && useStore.getState().speed === 0) setSpeed(tape.speedBefore);
}

/** For the screen to call once. In highlights a goal is replayed at any speed. */
export function useGoalReplays(isHighlights = false): void {
  const isWanted = useEffectEvent((speed: number) => isHighlights || speed <= BY_ITSELF.fastestSpeed);
  const kept = useRef<readonly GameRun[]>([]);

  useEffect(() => {
    const stopRolling = onFrame(roll);
    const stopWatching = useStore.subscribe(({ run, runNumber, speed }, before) => {
      if (!run || !before.run || runNumber !== before.runNumber) return;
      kept.current = keeping(kept.current, before.run);
      if (useReplay.getState().isShowing && (speed !== 0 || run.t !== before.run.t)) endReplay();
      if (isWanted(speed) && fallsDue(before.run.t, run.t)) showReplay();
    });
    return () => {
      stopRolling();
      stopWatching();
      endReplay();
      useReplay.setState({ canReplay: false, goal: null });
    };
  }, []);

  match.useEvents(({ t, event }) => {
    if (event.kind !== 'goal') return;
    const earlier = kept.current.findLast((run) => run.t <= t - STEPS_BEFORE_GOAL) ?? kept.current[0];
    if (earlier) useReplay.setState({ canReplay: true, goal: { t, earlier } });
  });
}

/** Adds a run to those kept, oldest first, and lets go of any that a goal scored now would not need. */
function keeping(kept: readonly GameRun[], run: GameRun): readonly GameRun[] {
  const newest = kept.at(-1);
  if (newest && run.t - newest.t < STEPS_BETWEEN_KEPT) return kept;
  const oldestNeeded = kept.findLastIndex(({ t }) => t <= run.t - STEPS_BEFORE_GOAL);
  return [...kept.slice(Math.max(0, oldestNeeded)), run];
}

function fallsDue(from: number, to: number): boolean {
  const { goal } = useReplay.getState();
  if (!goal || to - from > BY_ITSELF.mostSteps) return false;
  const due = goal.t + BY_ITSELF.afterSteps;
  return from < due && due <= to;
}

function roll(elapsedMs: number): void {
  const { tape } = useReplay.getState();
  if (!tape) return;
  wake();
  const { pace, from, to } = SLOW_MOTION;
  const haste = clamp((tape.frames.length - tape.playhead - to) / (from - to), 0, 1);
  tape.playhead += ((pace + (1 - pace) * haste) * elapsedMs * STEPS_PER_SECOND) / 1000;
  if (tape.playhead >= tape.frames.length) endReplay();
}

function framesOf(earlier: GameRun, now: GameRun, goalStep: number): Frame[] {
  const logged = match.recentEvents(lengthOf(now.events) - lengthOf(earlier.events));
  const frames: Frame[] = [];
  for (const run of timelineOf(now, earlier).walk(goalStep - STEPS_BEFORE_GOAL, goalStep + STEPS_AFTER_GOAL)) {
    const summary = match.summaryIn(run);
    if (!summary) continue;
    const events = logged.filter(({ t }) => t === run.t).map(({ event }) => event);
    frames.push({ t: run.t, summary, events });
  }
  return frames;
}

import { useEffect, useEffectEvent, useRef } from 'react';
import { create } from 'zustand';
import type { GameRun } from '../../../games/game';
import { beginningOf, timelineOf } from '../../../games/replay/timeline';
import { STEPS_PER_SECOND, stepsIn } from '../../../kernel/contract';
import { lengthOf } from '../../../kernel/log';
import { clamp } from '../../../kernel/vector';
import type { MatchEvent } from '../../../sims/hockey/schema';
import type { MatchSummary } from '../../../sims/hockey/summary';
import { onFrame, wake } from '../../../store/game/frame-loop';
import { useStore } from '../../../store/game/store';
import { onDemand } from '../../../store/navigation/on-demand';
import { match } from './connection';
import { isLatestGoalReplayed } from './highlights';

const STEPS_BEFORE_GOAL = stepsIn(4.6);
const STEPS_AFTER_GOAL = stepsIn(0.4);
const STEPS_BETWEEN_KEPT = 30;
/** It eases down to this pace, between so many steps from its end. */
const SLOW_MOTION = { pace: 0.35, from: stepsIn(1.6), to: stepsIn(0.9) };
const BY_ITSELF = { afterSteps: stepsIn(1), fastestSpeed: 4 };

export interface Frame {
  t: number;
  summary: MatchSummary;
  events: MatchEvent[];
}

export interface Tape {
  frames: Frame[];
  /** In frames and parts of one. It moves in place, so that nothing renders as it does. */
  playhead: number;
  /** It was asked for in a pause, which it lifts and then puts back. */
  wasPaused: boolean;
}

/** The step of a goal, and a run from before it. */
interface Goal {
  t: number;
  earlier: GameRun;
}

interface Replay {
  isShowing: boolean;
  canReplay: boolean;
  /** Null until one is scored on this screen, or an earlier one is asked for. */
  goal: Goal | null;
  tape: Tape | null;
}

export const useReplay = create<Replay>(() => ({ isShowing: false, canReplay: false, goal: null, tape: null }));

/** Shows the latest goal again, while the match waits. */
export function showReplay(): void {
  const { goal, isShowing } = useReplay.getState();
  const { run, paused } = useStore.getState();
  if (!run || isShowing) return;
  useReplay.setState({ isShowing: true });
  useStore.setState({ isHeld: true, paused: false });
  const start = (found: Goal) => {
    useReplay.setState({
      goal: found,
      tape: { frames: framesOf(found.earlier, run, found.t), playhead: 0, wasPaused: paused },
    });
    wake();
  };
  if (goal) return start(goal);
  void onDemand(import('./find-goal'), async ({ findLatestGoal }) => {
    const isWanted = () => useReplay.getState().isShowing && !useReplay.getState().tape;
    const found = await findLatestGoal(run, STEPS_BEFORE_GOAL, isWanted);
    if (found && isWanted()) start(found);
  }).then(() => useReplay.getState().tape ?? endReplay());
}

export function endReplay(): void {
  const { tape, isShowing } = useReplay.getState();
  if (!isShowing) return;
  useReplay.setState({ isShowing: false, tape: null });
  useStore.setState({ isHeld: false, ...(tape?.wasPaused && { paused: true }) });
}

/** For the screen to call once. Highlights replay some of the goals, at any speed. */
export function useGoalReplays(isHighlights = false): void {
  const kept = useRef<readonly GameRun[]>([]);
  /** The step from which the latest goal is to be shown, however far past it a frame lands. */
  const dueAt = useRef(Infinity);

  const showIfDue = useEffectEvent(() => {
    const { run, speed } = useStore.getState();
    if (!run || run.t < dueAt.current) return;
    dueAt.current = Infinity;
    if (isHighlights ? isLatestGoalReplayed(match.current().summary.goals) : speed <= BY_ITSELF.fastestSpeed)
      showReplay();
  });

  match.useEvents(({ t, event }) => {
    if (event.kind !== 'goal') return;
    const earlier = kept.current.findLast((run) => run.t <= t - STEPS_BEFORE_GOAL) ?? kept.current[0];
    if (!earlier) return;
    useReplay.setState({ canReplay: true, goal: { t, earlier } });
    dueAt.current = t + BY_ITSELF.afterSteps;
  });

  useEffect(() => {
    const { run: opening } = useStore.getState();
    if (opening) kept.current = [opening];
    useReplay.setState({ canReplay: hasEarlierGoal() });
    const stopRolling = onFrame(roll);
    // This hears each change after the listener above.
    const stopWatching = useStore.subscribe(({ run, runNumber }, before) => {
      if (!run || runNumber !== before.runNumber) return;
      kept.current = keeping(kept.current, run);
      showIfDue();
    });
    return () => {
      stopRolling();
      stopWatching();
      endReplay();
      useReplay.setState({ canReplay: false, goal: null });
    };
  }, []);
}

/** Whether a goal was scored before this screen opened, in play that can be had again. The viewer has its timeline. */
function hasEarlierGoal(): boolean {
  const { run, viewing } = useStore.getState();
  if (!run || viewing) return false;
  const lost = run.origin && match.summaryIn(beginningOf(run))?.goals.length;
  return match.current().summary.goals.length > (lost ?? 0);
}

/** Adds a run to those kept, oldest first, and lets go of any that a goal scored now would not need. */
function keeping(kept: readonly GameRun[], run: GameRun): readonly GameRun[] {
  const newest = kept.at(-1);
  if (newest && run.t - newest.t < STEPS_BETWEEN_KEPT) return kept;
  const oldestNeeded = kept.findLastIndex(({ t }) => t <= run.t - STEPS_BEFORE_GOAL);
  return [...kept.slice(Math.max(0, oldestNeeded)), run];
}

function roll(elapsedMs: number): void {
  const { tape } = useReplay.getState();
  if (!tape || useStore.getState().paused) return;
  wake();
  const { pace, from, to } = SLOW_MOTION;
  const haste = clamp((tape.frames.length - tape.playhead - to) / (from - to), 0, 1);
  tape.playhead += ((pace + (1 - pace) * haste) * elapsedMs * STEPS_PER_SECOND) / 1000;
  if (tape.playhead >= tape.frames.length) endReplay();
}

function framesOf(earlier: GameRun, now: GameRun, goalStep: number): Frame[] {
  const frames: Frame[] = [];
  let heard = lengthOf(earlier.events);
  for (const run of timelineOf(now, earlier).walk(goalStep - STEPS_BEFORE_GOAL, goalStep + STEPS_AFTER_GOAL)) {
    const summary = match.summaryIn(run);
    if (!summary) continue;
    const logged = match.recentEvents(lengthOf(run.events) - heard, run);
    heard = lengthOf(run.events);
    const events = logged.filter(({ t }) => t === run.t).map(({ event }) => event);
    frames.push({ t: run.t, summary, events });
  }
  return frames;
}

// While a replay is shown, the store's run is the replay's, so every game's own screen shows it unchanged.
import { create } from 'zustand';
import { wake } from '../game/frame-loop';
import type { ForeignReplay } from '../../files/replay/read';
import type { Playback } from '../../games/replay/playback';
import { STEPS_PER_SECOND } from '../../kernel/contract';
import { statusOf } from '../../kernel/run';
import { clamp } from '../../kernel/vector';
import { leaveToTitle, showOwnRun } from '../navigation/address';
import { beginRun, setPaused, useStore } from '../game/store';
import { liveRun } from '../game/advance';

export const VIEWER_SPEEDS = [1, 2, 4, 8, 16];
export const READ_ONLY = 'This is a replay. Take over to give orders.';

interface ShownReplay {
  /** Null if nothing of it can be shown but its log. */
  playback: Playback | null;
  /** Given if it was made under other rules. */
  foreign: ForeignReplay | null;
  /** A link may be the tab's first page, with nothing to go back to. */
  leavesToTitle: boolean;
}

interface Viewer extends ShownReplay {
  /** On the playback's clock. */
  time: number;
  /** Rises whenever the player tries to give an order. */
  refusals: number;
}

export const useViewer = create<Viewer>(() => ({
  playback: null,
  foreign: null,
  leavesToTitle: false,
  time: 0,
  refusals: 0,
}));

/** The game in the tab is set aside, and comes back when the address changes. */
export function show(replay: ShownReplay): void {
  const { playback, foreign } = replay;
  // This ends any practice, so that what is set aside is the real game.
  useStore.setState({ screen: 'loading' });
  const { run, speed, view, viewing: shown } = useStore.getState();
  const viewing = { aside: shown?.aside ?? { run, speed, view }, tick, refuse, rewind: () => seek(0) };
  useViewer.setState({ ...replay, time: playback?.opensAt ?? 0, refusals: 0 });
  if (playback) beginRun(liveRun(playback.at(playback.opensAt)), { viewing, speed: 1, paused: foreign !== null });
  else useStore.setState({ viewing, screen: 'game', paused: true, notice: null });
}

/** The screen starts afresh, so that it shows the moment and not the way there. */
export function seek(wanted: number): void {
  const { playback } = useViewer.getState();
  const { viewing, paused } = useStore.getState();
  if (!playback || !viewing) return;
  const time = clamp(Math.round(wanted), 0, playback.length);
  useViewer.setState({ time });
  beginRun(liveRun(playback.at(time)), { viewing, paused: paused || time === playback.length });
}

/** At the end, it plays again from the start. */
export function togglePlaying(): void {
  const { playback, time } = useViewer.getState();
  const { paused } = useStore.getState();
  if (paused && time === playback?.length) seek(0);
  setPaused(!paused);
}

/** Plays on from this moment, as a new game that replaces none. */
export function takeOver(): void {
  const { run } = useStore.getState();
  if (run) showOwnRun('replay', run.game.recipe.scenario, liveRun(run), true);
}

export function leaveViewer(): void {
  if (useViewer.getState().leavesToTitle) leaveToTitle();
  else history.back();
}

function tick(elapsedMs: number): void {
  const { playback, time: before } = useViewer.getState();
  const { run, speed } = useStore.getState();
  if (!playback || !run) return;
  // Between two rounds the store does not change, but the replay's time runs on.
  wake();
  const time = Math.min(playback.length, before + (elapsedMs * speed * STEPS_PER_SECOND) / 1000);
  const next = playback.onFrom(run, time);
  if (next && useViewer.getState().foreign) return seek(time);
  useViewer.setState({ time });
  const shown = next ?? run;
  const isMoving = statusOf(shown) === 'realtime' && !useViewer.getState().foreign;
  if (next || isMoving) useStore.setState({ run: { ...liveRun(shown), stepFraction: isMoving ? time % 1 : 0 } });
  if (time === playback.length) setPaused(true);
}

function refuse(): string {
  useViewer.setState(({ refusals }) => ({ refusals: refusals + 1 }));
  return READ_ONLY;
}

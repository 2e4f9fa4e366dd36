import { playingAgain } from '../../../files/replay/record';
import type { GameRun } from '../../../games/game';
import { timelineOf } from '../../../games/replay/timeline';
import { inSlices } from '../../../store/replay/slices';
import { match } from './connection';

/** Plays the game again, for the step of its latest goal and a run from `stepsBefore` it. A save keeps neither. */
export async function findLatestGoal(run: GameRun, stepsBefore: number, isWanted: () => boolean) {
  const timeline = timelineOf(run);
  let last = timeline.first;
  if (!(await inSlices(playingAgain(timeline, run), { see: (played) => (last = played), isWanted }))) return null;
  const goal = match.recentEvents(Infinity, last).findLast(({ event }) => event.kind === 'goal');
  return goal && { t: goal.t, earlier: timeline.at(goal.t - stepsBefore) };
}

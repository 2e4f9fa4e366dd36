// The pace of Highlights, which must bring any match in under 90 seconds.
import type { Goal } from '../../../sims/hockey/schema';

/** Between goals. At this pace the ten minutes take about 13 seconds. */
export const RACING_SPEED = 50;
export const CELEBRATION_SPEED = 2;
/** A replay takes 7 seconds, so there is room for one in every so much play. */
const SECONDS_BETWEEN_REPLAYS = 125;

export function isLatestGoalReplayed(goals: readonly Pick<Goal, 'clock'>[]): boolean {
  let shownAt = -Infinity;
  for (const { clock } of goals) if (clock - shownAt >= SECONDS_BETWEEN_REPLAYS) shownAt = clock;
  return shownAt === goals.at(-1)?.clock;
}

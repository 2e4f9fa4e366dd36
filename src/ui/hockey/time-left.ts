import { STEPS_PER_SECOND } from '../../kernel/contract';
import { MATCH_STEPS } from '../../sims/hockey/ending';
import { clockAt } from '../kit/clock';

/** What the scoreboard reads after this many seconds of play. It shows 0:00 only at the horn. */
export function timeLeftAt(playedSeconds: number): string {
  return clockAt(MATCH_STEPS - Math.floor(playedSeconds) * STEPS_PER_SECOND);
}

import { STEPS_PER_SECOND } from '../../../kernel/contract';
import { MATCH_STEPS } from '../../../sims/hockey/ending';
import { clockAt } from '../../shell/game/clock';

export function isSuddenDeathAt(playedSeconds: number): boolean {
  return playedSeconds * STEPS_PER_SECOND > MATCH_STEPS;
}

/** What the scoreboard reads after this many seconds of play. It shows 0:00 only at the horn, and then counts up. */
export function timeLeftAt(playedSeconds: number): string {
  const time = clockAt(Math.abs(MATCH_STEPS - Math.floor(playedSeconds) * STEPS_PER_SECOND));
  return isSuddenDeathAt(playedSeconds) ? `+${time}` : time;
}

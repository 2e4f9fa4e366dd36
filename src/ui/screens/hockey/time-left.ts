import { clockAt } from '../../shell/game/clock';
import { matchClockAt } from '../../../sims/hockey/summary';

/** What the scoreboard reads after this many seconds of play. */
export function timeLeftAt(playedSeconds: number): string {
  const { steps, isSuddenDeath } = matchClockAt(playedSeconds);
  return `${isSuddenDeath ? '+' : ''}${clockAt(steps)}`;
}

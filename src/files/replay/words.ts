import { STEPS_PER_SECOND } from '../../kernel/contract';
import type { GameRecord } from './game-record';

/** The games that are played against the clock from start to end. A battle's headline has its round. */
const TIMED = ['classic', 'skirmish'];

/** How a game came out: "victory after 30.0 s, player hull 20/30, enemy hull 0/15". */
export function resultWords({ game: { scenario }, result }: Pick<GameRecord, 'game' | 'result'>): string {
  const { outcome, t, headline } = result;
  // A match that was recorded with no verdict does not say whose side the player was on.
  const verdict = result.verdict ?? (scenario === 'hockey' && outcome !== 'unfinished' ? 'full time' : outcome);
  const time = TIMED.includes(scenario) ? ` after ${(t / STEPS_PER_SECOND).toFixed(1)} s` : '';
  return `${verdict}${time}, ${headline.replaceAll('_', ' ')}`;
}

import { counted } from '../../kernel/words';
import type { GameRecord } from './game-record';

/** How a game came out: "victory after 1800 steps, player hull 20/30, enemy hull 0/15". */
export function resultWords({ outcome, t, headline }: GameRecord['result']): string {
  return `${outcome} after ${counted(t, 'step')}, ${headline.replaceAll('_', ' ')}`;
}

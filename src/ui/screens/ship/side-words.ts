import type { Side } from '../../../sims/ship/schema';

const WORDS = {
  player: { Whose: 'Our', whose: 'our', We: 'We', loss: 'harm' },
  enemy: { Whose: 'Their', whose: 'their', We: 'They', loss: 'power' },
} as const;

/** How the log speaks of a ship. `loss` is the tone for harm that comes to it. */
export function wordsFor(side: Side) {
  return WORDS[side];
}

import { BEATEN_SECONDS, ESCAPE_SECONDS } from '../../../sims/ship/ai/last-moves';
import { CHARACTERS } from '../../../sims/ship/ai/styles';
import { LAST_THREATS } from '../../../sims/ship/combat/last-threats';
import { threatWords } from '../../../sims/ship/modifiers/words';
import { LAST_MOVES, type LastMove } from '../../../sims/ship/schema';

const threat = (id: keyof typeof LAST_THREATS) => ({
  name: LAST_THREATS[id].name,
  facts: threatWords(LAST_THREATS[id]),
});

const WORDS: Record<LastMove, { name: string; facts: string }> = {
  terms: {
    name: 'Surrender',
    facts: 'The fight waits for your answer. On a voyage, their terms are shown beside what their wreck would pay.',
  },
  run: {
    name: 'Escape',
    facts: `After ${ESCAPE_SECONDS} s, the ship jumps as soon as its drive is charged. Breaking Pilot or Engines keeps it here.`,
  },
  ram: threat('ram'),
  overload: {
    name: LAST_THREATS.overload.name,
    facts: `${threatWords(LAST_THREATS.overload)} The blast kills your boarders, and the wreck pays little.`,
  },
  board: threat('board'),
};

export const LAST_MOVE_ENTRIES = LAST_MOVES.map((id) => {
  const captains = Object.values(CHARACTERS).filter(({ lastMoves }) => lastMoves.includes(id));
  return {
    id: `last move ${id}`,
    kind: 'last move',
    ...WORDS[id],
    notes: [
      `An enemy makes a last move after ${BEATEN_SECONDS.first} s with nothing to fight with.`,
      `Captains who try it: ${captains.map(({ name }) => name).join(', ')}.`,
    ],
  };
});

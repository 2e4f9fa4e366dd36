import { replayText } from '../../src/files/replay/record';
import { play } from '../../src/games/play';
import { loadGame } from '../../src/games/scenarios';
import { timelineOf } from '../../src/games/replay/timeline';
import { range } from '../../src/kernel/lists';
import { startRun } from '../../src/kernel/run';
import { medianOf, millisecondsFor } from './measure';

/** Closer together than the timeline's checkpoints, and out of step with them. */
const MOVES_BETWEEN_SEEKS = 97;

async function wholeVoyage() {
  const game = await loadGame({ scenario: 'voyage', options: { difficulty: 'easy' } });
  return play(startRun(game, 'bench'), { bot: game.veteran });
}

/** Each place is sought three times and its best kept, so that a pause to collect garbage is not taken for its cost. */
async function worstSeekPercent() {
  const run = await wholeVoyage();
  const whole = await medianOf(() => millisecondsFor(() => timelineOf(run).atMove(Infinity)));
  const timeline = timelineOf(run);
  timeline.atMove(Infinity);
  const seeks = range(Math.ceil(timeline.lastMove / MOVES_BETWEEN_SEEKS) + 1).map((index) =>
    Math.min(...range(3).map(() => millisecondsFor(() => timeline.atMove(index * MOVES_BETWEEN_SEEKS)))),
  );
  return (100 * Math.max(...seeks)) / whole;
}

export const replayBenchmarks = [
  { name: 'replay: the worst seek in a voyage, % of playing it all', atMost: 2, measure: worstSeekPercent },
  {
    name: "replay: a whole voyage's file, MB",
    atMost: 50,
    measure: async () => replayText(await wholeVoyage()).length / 1024 / 1024,
  },
];

import { play, resultOf } from '../../src/games/play';
import { range, sumOf } from '../../src/kernel/lists';
import { startRun } from '../../src/kernel/run';

export function trials(game, bot, runs, seed = 'balance') {
  return range(runs).map((index) => resultOf(play(startRun(game, `${seed}-${index}`), { bot })));
}

export function meanOf(items, valueOf) {
  return sumOf(items, (item) => Number(valueOf(item))) / items.length;
}

export function winPercent(results) {
  return 100 * meanOf(results, ({ outcome }) => outcome === 'victory');
}

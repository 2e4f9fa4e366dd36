import { availableParallelism } from 'node:os';
import { InputError } from '../../content/input-error';
import { quoted } from '../../kernel/words';
import { freshSeed, type Result } from '../../games/play';
import { Tally, type Totals } from '../../games/totals';
import { playOnThreads } from '../batch/pool';
import { batchRunner } from '../batch/runner';
import { type CliCommand, EXIT_DONE } from '../command';
import { openGameSource, readGameSource } from '../game-source';
import { table } from '../output';

const BAR_WIDTH = 30;

export const batchCommand: CliCommand = {
  name: 'batch',
  usage: 'GAME --runs N',
  help: 'play many games, and give the rate of each outcome with its 95% interval',
  flags: ['runs', 'json', 'pack', 'seed', 'option', 'bot', 'until', 'jobs', 'shard'],
  positionals: [1, 1],

  async run(args, output) {
    const source = await readGameSource(args);
    const playSeed = await batchRunner(source);
    const runs = args.whole('runs', 1, 10_000_000);
    if (runs === undefined) throw new InputError('batch needs to know how many games to play. Add --runs N.');
    const seed = args.text('seed') ?? freshSeed();
    const [shard, shards] = readShard(args.text('shard') ?? '1/1');
    const count = Math.max(0, Math.ceil((runs - shard + 1) / shards));
    const jobs = Math.min(args.whole('jobs', 1, 256) ?? availableParallelism(), count);

    function* seeds() {
      for (let index = 0; index < count; index++) yield `${seed}-${shard - 1 + index * shards}`;
    }
    function* playHere(): Generator<Result> {
      for (const next of seeds()) yield playSeed(next);
    }

    const tally = new Tally((await openGameSource(source)).game);
    for await (const result of jobs > 1 ? playOnThreads(source, seeds(), jobs, output.log) : playHere()) {
      tally.add(result);
      if (args.has('json')) output.line(JSON.stringify(result));
      if (output.isClosed()) return EXIT_DONE;
      output.progress(`${'█'.repeat((tally.runs / count) * BAR_WIDTH).padEnd(BAR_WIDTH, '░')} ${tally.runs}/${count}`);
    }
    const totals = tally.totals(seed);
    output.line(args.has('json') ? JSON.stringify(totals) : totalsText(totals));
    return EXIT_DONE;
  },
};

function readShard(text: string): [number, number] {
  const [, shard = 0, shards = 0] = (/^\s*(\d{1,9})\s*\/\s*(\d{1,9})\s*$/.exec(text) ?? []).map(Number);
  if (shard >= 1 && shard <= shards) return [shard, shards];
  throw new InputError(`--shard must be I/N with I from 1 to N, such as 1/4, not ${quoted(text)}.`);
}

function totalsText({ runs, seed, meanT, outcomes, figures }: Totals): string {
  const percent = (rate: number) => `${(rate * 100).toFixed(1)}%`;
  const rows = Object.entries(outcomes)
    .filter(([outcome, { count }]) => count > 0 || outcome === 'victory')
    .map(([outcome, { count, rate, low, high }]) => [
      outcome,
      `${count}`,
      percent(rate),
      `${percent(low)} to ${percent(high)}`,
    ]);
  const own = Object.entries(figures).map(([name, value]) => [name, value?.toFixed(3) ?? 'none']);
  const tables = [[['outcome', 'runs', 'rate', '95% interval'], ...rows], own].filter((lines) => lines.length > 0);
  return `${runs} runs from seed ${seed}, mean t ${Math.round(meanT)}\n${tables.map(table).join('\n\n')}`;
}

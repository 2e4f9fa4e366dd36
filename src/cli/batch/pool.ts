import { Worker } from 'node:worker_threads';
import { InputError } from '../../content/input-error';
import type { Result } from '../../games/play';
import { bestOf, range } from '../../kernel/lists';
import type { Log, StreamName } from './bot-logs';
import type { GameSource } from '../game-source';

/** Enough in hand that one long game does not leave the other threads idle. */
const QUEUED_PER_THREAD = 16;

type Fault = { kind: 'bad_input'; message: string } | { kind: 'crash'; error: unknown };
type Answer = Result | Fault;
export type Report = Answer | { kind: 'log'; stream: StreamName; data: string | Uint8Array };

/** Plays the seeds on several threads, and yields their results in the seeds' order. */
export async function* playOnThreads(
  source: GameSource,
  seeds: Iterable<string>,
  jobs: number,
  log: Log,
): AsyncGenerator<Result> {
  const threads = range(jobs).map(() => startThread(source, log));
  const queue: Promise<Answer>[] = [];
  try {
    for (const seed of seeds) {
      const idlest = bestOf(threads, ({ waiting }) => -waiting.length);
      if (idlest) queue.push(idlest.play(seed));
      if (queue.length >= jobs * QUEUED_PER_THREAD) yield* resultsOf(queue.splice(0, 1));
    }
    yield* resultsOf(queue);
  } finally {
    await Promise.all(threads.map(({ worker }) => worker.terminate()));
  }
}

async function* resultsOf(answers: Promise<Answer>[]): AsyncGenerator<Result> {
  for (const pending of answers) {
    const answer = await pending;
    if (answer.kind === 'bad_input') throw new InputError(answer.message);
    if (answer.kind === 'crash') throw answer.error;
    yield answer;
  }
}

function startThread(source: GameSource, log: Log) {
  const worker = new Worker(new URL(/* @vite-ignore */ 'batch-worker.js', import.meta.url));
  const waiting: ((answer: Answer) => void)[] = [];
  let firstFault: Fault | undefined;

  /** The thread may be gone, so its first fault answers every seed that is left. */
  function fail(fault: Fault): void {
    firstFault ??= fault;
    for (const answer of waiting.splice(0)) answer(firstFault);
  }

  worker.on('message', (report: Report) => {
    if (report.kind === 'log') log(report.stream, report.data);
    else if (report.kind === 'result') waiting.shift()?.(report);
    else fail(report);
  });
  worker.on('error', (error) => fail({ kind: 'crash', error }));
  worker.postMessage(source);
  const play = (seed: string) =>
    new Promise<Answer>((resolve) => {
      waiting.push(resolve);
      if (firstFault) fail(firstFault);
      else worker.postMessage(seed);
    });
  return { worker, waiting, play };
}

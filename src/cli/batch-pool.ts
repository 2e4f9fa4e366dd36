import { Worker } from 'node:worker_threads';
import { InputError } from '../content/input-error';
import type { Result } from '../games/play';
import { bestOf, range } from '../kernel/lists';
import type { GameSource } from './game-source';

/** Enough in hand that one long game does not leave the other threads idle. */
const QUEUED_PER_THREAD = 16;

export type Answer = Result | { kind: 'bad_input'; message: string };

/** Plays the seeds on several threads, and yields their results in the seeds' order. */
export async function* playOnThreads(
  source: GameSource,
  seeds: Iterable<string>,
  jobs: number,
): AsyncGenerator<Result> {
  const threads = range(jobs).map(() => startThread(source));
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
    yield answer;
  }
}

function startThread(source: GameSource) {
  const worker = new Worker(new URL(/* @vite-ignore */ 'batch-worker.js', import.meta.url));
  const waiting: { resolve: (answer: Answer) => void; reject: (error: unknown) => void }[] = [];
  worker.on('message', (answer: Answer) => waiting.shift()?.resolve(answer));
  worker.on('error', (error) => waiting.shift()?.reject(error));
  worker.postMessage(source);
  const play = (seed: string) =>
    new Promise<Answer>((resolve, reject) => {
      waiting.push({ resolve, reject });
      worker.postMessage(seed);
    });
  return { worker, waiting, play };
}

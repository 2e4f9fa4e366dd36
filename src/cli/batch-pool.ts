import { Worker } from 'node:worker_threads';
import type { Result } from '../games/play';
import { bestOf, range } from '../kernel/lists';
import type { GameSource } from './game-source';

/** Enough in hand that one long game does not leave the other threads idle. */
const QUEUED_PER_THREAD = 16;

/** Plays the seeds on several threads, and yields their results in the seeds' order. */
export async function* playOnThreads(
  source: GameSource,
  seeds: Iterable<string>,
  jobs: number,
): AsyncGenerator<Result> {
  const threads = range(jobs).map(() => startThread(source));
  const queue: Promise<Result>[] = [];
  try {
    for (const seed of seeds) {
      const idlest = bestOf(threads, ({ waiting }) => -waiting.length);
      if (idlest) queue.push(idlest.play(seed));
      if (queue.length >= jobs * QUEUED_PER_THREAD) yield* queue.splice(0, 1);
    }
    yield* queue;
  } finally {
    await Promise.all(threads.map(({ worker }) => worker.terminate()));
  }
}

function startThread(source: GameSource) {
  const worker = new Worker(new URL(/* @vite-ignore */ 'batch-worker.js', import.meta.url));
  const waiting: { resolve: (result: Result) => void; reject: (error: unknown) => void }[] = [];
  worker.on('message', (result: Result) => waiting.shift()?.resolve(result));
  worker.on('error', (error) => waiting.shift()?.reject(error));
  worker.postMessage(source);
  const play = (seed: string) =>
    new Promise<Result>((resolve, reject) => {
      waiting.push({ resolve, reject });
      worker.postMessage(seed);
    });
  return { worker, waiting, play };
}

import { parentPort } from 'node:worker_threads';
import { InputError } from '../content/input-error';
import type { Answer } from './batch-pool';
import { batchRunner } from './batch-runner';
import type { GameSource } from './game-source';

// The first message says what to play, and each one after it is a seed.
parentPort?.once('message', (source: GameSource) => {
  const runner = batchRunner(source);
  parentPort?.on('message', (seed: string) => {
    void runner
      .then((playSeed): Answer => playSeed(seed))
      .catch(faultOf)
      .then((answer) => parentPort?.postMessage(answer));
  });
});

/** An error loses its class between threads, so bad input goes back as words. */
function faultOf(error: unknown): Answer {
  if (error instanceof InputError) return { kind: 'bad_input', message: error.message };
  throw error;
}

import { parentPort } from 'node:worker_threads';
import { batchRunner } from './batch-runner';
import type { GameSource } from './game-source';

// The first message says what to play, and each one after it is a seed.
parentPort?.once('message', (source: GameSource) => {
  const runner = batchRunner(source);
  parentPort?.on('message', (seed: string) => void runner.then((playSeed) => parentPort?.postMessage(playSeed(seed))));
});

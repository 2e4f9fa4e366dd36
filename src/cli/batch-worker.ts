import { parentPort } from 'node:worker_threads';
import { InputError } from '../content/input-error';
import type { Report } from './batch/pool';
import { batchRunner } from './batch/runner';
import { divertLogs } from './batch/bot-logs';
import type { GameSource } from './game-source';
import { botExitMessage } from './module-bot';

const report = (what: Report) => parentPort?.postMessage(what);

divertLogs((stream, data) => report({ kind: 'log', stream, data }));

process.on('exit', () => {
  const message = botExitMessage();
  if (message !== undefined) report({ kind: 'bad_input', message });
});

// The first message says what to play, and each one after it is a seed.
parentPort?.once('message', (source: GameSource) => {
  const runner = batchRunner(source);
  parentPort?.on('message', (seed: string) => {
    void runner
      .then((playSeed) => playSeed(seed))
      .catch(faultOf)
      .then(report);
  });
});

/** An error loses its class between threads, so bad input goes back as words. */
function faultOf(error: unknown): Report {
  return error instanceof InputError ? { kind: 'bad_input', message: error.message } : { kind: 'crash', error };
}

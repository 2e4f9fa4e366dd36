export type StreamName = 'stdout' | 'stderr';
export type Log = (stream: StreamName, data: string | Uint8Array) => void;

/**
 * Hands `log` whatever a bot prints, at once. Left to Node, it would wait in a queue while games are played: lost when
 * a thread stops, and cutting into our own lines when a pipe is full.
 */
export function divertLogs(log: Log): void {
  for (const stream of ['stdout', 'stderr'] as const) {
    process[stream].write = (data: string | Uint8Array, ...rest: unknown[]) => {
      log(stream, data);
      const done = rest.at(-1);
      if (typeof done === 'function') process.nextTick(done);
      return true;
    };
  }
}

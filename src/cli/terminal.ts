import { writeSync } from 'node:fs';
import type { Log, StreamName } from './batch/bot-logs';
import { type Output, printable } from './output';
import { errorCode, asInputError } from './system-errors';

const READER_HAS_GONE = new Set<unknown>(['EPIPE', 'ECONNRESET', 'EOF']);
const CLEAR_LINE = '\r\u001b[K';

interface Stream {
  fd: number;
  isTTY?: boolean;
  write(data: string | Uint8Array): unknown;
}

/** Once standard output closes or fails, the command goes on without it, so that a save is still written. */
export function terminalOutput({ stdout, stderr }: Record<StreamName, Stream>): Output & { hasFailed(): boolean } {
  const writers = { stdout: writerFor(stdout), stderr: writerFor(stderr) };
  const closed = new Set<StreamName>();
  let hasFailed = false;
  let showsProgress = false;

  const log: Log = (stream, data) => {
    if (showsProgress) writers.stderr(CLEAR_LINE);
    showsProgress = false;
    if (closed.has(stream)) return;
    try {
      writers[stream](data);
    } catch (error) {
      closed.add(stream);
      if (stream === 'stderr' || READER_HAS_GONE.has(errorCode(error))) return;
      hasFailed = true;
      log('stderr', `coldwake: ${asInputError('standard output cannot be written', error).message}\n`);
    }
  };

  return {
    log,
    line: (text) => log('stdout', `${printable(text)}\n`),
    error: (text) => log('stderr', `${printable(text)}\n`),
    progress(text) {
      if (!stderr.isTTY) return;
      writers.stderr(CLEAR_LINE + text);
      showsProgress = true;
    },
    isClosed: () => closed.has('stdout'),
    hasFailed: () => hasFailed,
  };
}

/** A terminal is written through its stream, because Windows would read raw bytes in its own code page. */
function writerFor(stream: Stream): (data: string | Uint8Array) => unknown {
  return stream.isTTY ? stream.write.bind(stream) : (data) => writeAll(stream.fd, Buffer.from(data));
}

/** Blocks, so that a slow reader slows the game rather than filling memory. */
function writeAll(descriptor: number, bytes: Uint8Array): void {
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      if (errorCode(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

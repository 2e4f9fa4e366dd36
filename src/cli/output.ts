import { writeSync } from 'node:fs';

export interface Output {
  line(text: string): void;
  error(text: string): void;
  /** Rewrites the last line of a terminal, and does nothing anywhere else. */
  progress(text: string): void;
  /** Whoever was reading has gone. */
  isClosed(): boolean;
}

/** Text from a file is only ever text: control codes become escapes, which JSON reads back unchanged. */
export function printable(text: string): string {
  return text.replaceAll(/[^\P{Cc}\n]/gu, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function errorCode(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

/** Writes block, so a slow reader slows the game rather than filling memory. */
export function terminalOutput(): Output {
  let isClosed = false;
  return {
    line(text) {
      isClosed ||= !writeAll(1, `${printable(text)}\n`);
    },
    error: (text) => void writeAll(2, `${printable(text)}\n`),
    progress(text) {
      if (process.stderr.isTTY) writeAll(2, `\r\u001b[K${text}`);
    },
    isClosed: () => isClosed,
  };
}

/** False if the pipe has closed. */
function writeAll(descriptor: number, text: string): boolean {
  let rest = Buffer.from(text);
  while (rest.length > 0) {
    try {
      rest = rest.subarray(writeSync(descriptor, rest));
    } catch (error) {
      if (errorCode(error) === 'EPIPE') return false;
      if (errorCode(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
  return true;
}

export function table(rows: string[][]): string {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widthOf(column)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

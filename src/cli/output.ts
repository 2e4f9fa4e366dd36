import type { Log } from './batch/bot-logs';

export interface Output {
  line(text: string): void;
  error(text: string): void;
  /** What a bot printed, as it is. */
  log: Log;
  /** Rewrites the last line of a terminal until something else is printed, and does nothing anywhere else. */
  progress(text: string): void;
  /** Nothing more can be printed. */
  isClosed(): boolean;
}

/** Text from a file is only ever text: control codes become escapes, which JSON reads back unchanged. */
export function printable(text: string): string {
  return text.replaceAll(/[^\P{Cc}\n]/gu, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`);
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

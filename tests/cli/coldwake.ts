import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { main } from '../../src/cli/main';

export const scratch = mkdtempSync(join(tmpdir(), 'coldwake-'));
// Test files share this module, so the folder lasts as long as their process.
process.once('exit', () => rmSync(scratch, { recursive: true }));

export function scratchFile(name, text) {
  const path = join(scratch, name);
  writeFileSync(path, text);
  return path;
}

/** An output that keeps what it is given. */
export function keptOutput() {
  const [lines, errors] = [[], []];
  return {
    lines,
    errors,
    line: (text) => lines.push(text),
    error: (text) => errors.push(text),
    log() {},
    progress() {},
    isClosed: () => false,
  };
}

/** Runs the command in this process. The words are split at spaces; paths follow them whole. */
export async function coldwake(words, ...paths) {
  const output = keptOutput();
  const { lines, errors } = output;
  const status = await main([...words.split(' '), ...paths], output);
  const records = words.includes('--json') ? lines.map((line) => JSON.parse(line)) : [];
  return { status, text: lines.join('\n'), errors, records, last: records.at(-1) };
}

import { expect, test } from 'vitest';
import { terminalOutput } from '../../src/cli/terminal';

test('a terminal is given text, not bytes, and the progress bar makes way for whatever follows', () => {
  const written = [];
  const terminal = { isTTY: true, write: (text) => written.push(text) };
  const output = terminalOutput({ stdout: terminal, stderr: terminal });
  output.progress('█░');
  output.error('é');
  output.line('next');
  expect(written).toEqual(['\r\u001b[K█░', '\r\u001b[K', 'é\n', 'next\n']);
});

import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serveSite } from '../../src/cli/site-server';
import { keptOutput, scratch, scratchFile } from './coldwake';

const PAGE = '<title>Coldwake</title>';
// As under ~/.npm, where npx keeps a package.
const root = join(scratch, '.hidden/site');
mkdirSync(join(root, 'assets'), { recursive: true });
writeFileSync(join(root, 'index.html'), PAGE);
scratchFile('.hidden/outside.txt', 'not part of the site');

function portOf(server) {
  onTestFinished(() => server.close().closeAllConnections());
  return server.address().port;
}

async function serve(...ports) {
  const output = keptOutput();
  const server = await serveSite(root, ports, output);
  return { port: server && portOf(server), text: output.lines.join('\n'), errors: output.errors };
}

async function otherProgram(answer = (_, response) => response.end('<title>Something else</title>')) {
  const server = createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return portOf(server);
}

async function ask(port, path, headers) {
  const [response] = await once(get({ host: '127.0.0.1', port, path, headers, agent: false }), 'response');
  return { status: response.statusCode, body: (await response.toArray()).join('') };
}

test.each([
  ['/?scenario=classic', {}, 200],
  ['/', { range: 'bytes=1-5' }, 206],
  ['/', { range: 'bytes=10-5' }, 416],
  ['/', { range: 'bytes=9999-' }, 416],
  ['/', { range: 'bytes=0-1,4-5' }, 200],
  ['/', { range: 'pages' }, 200],
  ['/%', {}, 400],
  ['/%00', {}, 400],
  ['/../outside.txt', {}, 403],
  ['/index.html/more', {}, 404],
  ['/assets/', {}, 404],
  [`/${'long'.repeat(100)}`, {}, 404],
])('%s with %j gets %i, and the game is still served', async (path, headers, status) => {
  const { port } = await serve(0);
  expect((await ask(port, path, headers)).status).toBe(status);
  expect(await ask(port, '/')).toEqual({ status: 200, body: PAGE });
});

test('a free port is taken without a warning', async () => {
  const { port, text, errors } = await serve(0, 0);
  expect([text, errors]).toEqual([expect.stringContaining(`Coldwake is at http://127.0.0.1:${port}/`), []]);
});

test('when Coldwake holds the port, its address is given and nothing else is started', async () => {
  const { port } = await serve(0);
  expect(await serve(port, 0)).toEqual({ port: null, text: expect.stringContaining(`:${port}/`), errors: [] });
});

test.each([
  ['answers', undefined],
  ['hangs up', (request) => request.destroy()],
])('when a program that %s holds the port, the move is explained', async (_, answer) => {
  const held = await otherProgram(answer);
  const { port, text, errors } = await serve(held, 0);
  expect(text).toContain(`:${port}/`);
  expect(errors).toEqual([expect.stringContaining(`port ${held}. Saves belong to the port`)]);
});

test('a Coldwake that had to move is found, with the same warning', async () => {
  const [held, { port }] = [await otherProgram(), await serve(0)];
  expect(await serve(held, port, 0)).toEqual({
    port: null,
    text: expect.stringContaining(`:${port}/`),
    errors: [expect.stringContaining('Saves belong to the port')],
  });
});

test('a port that was asked for is not swapped', async () => {
  await expect(serve(await otherProgram())).rejects.toThrow('is taken. Choose another');
});

import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import send from 'send';
import { InputError } from '../content/input-error';
import type { Output } from './output';
import { errorCode } from './system-errors';

const HOST = '127.0.0.1';
const WAIT_FOR_ANSWER_MS = 5000;

const addressOf = (port: number | undefined) => `http://${HOST}:${port}/`;

/**
 * Serves a folder on the first of the ports that is free. With a choice of ports, a Coldwake that holds one will do in
 * its place, and the result is null.
 */
export async function serveSite(root: string, ports: number[], output: Output): Promise<Server | null> {
  const server = createServer((request, response) => {
    send(request, request.url?.split('?')[0] ?? '/', { root }).pipe(response);
  });
  const [wanted] = ports;

  function announce(port: number | undefined, hasMoved: boolean, advice: string): void {
    if (hasMoved)
      output.error(
        `coldwake: another program has port ${wanted}. Saves belong to the port: those made at ${addressOf(wanted)} ` +
          `are safe, but will not show at ${addressOf(port)}. To play them, stop that program and start Coldwake again.`,
      );
    output.line(`Coldwake is at ${addressOf(port)}\n${advice}`);
  }

  for (const port of ports) {
    if (await listens(server, port)) {
      const address = server.address();
      announce(typeof address === 'object' ? address?.port : port, port !== wanted, 'Press Ctrl+C to stop.');
      return server;
    }
    if (!(await isColdwake(port))) continue;
    if (ports.length === 1)
      throw new InputError(`port ${port} is taken: Coldwake is already at ${addressOf(port)}, with that port's saves.`);
    announce(port, port !== wanted, 'It was running already, so no other was started.');
    return null;
  }
  throw new InputError(`port ${wanted} is taken. Choose another with --port, but each port has its own saves.`);
}

/** False if the port is taken. */
async function listens(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, HOST), 'listening');
    return true;
  } catch (error) {
    if (errorCode(error) === 'EADDRINUSE') return false;
    throw new InputError(`port ${port} is not allowed. Choose another with --port.`);
  }
}

function isColdwake(port: number): Promise<boolean> {
  return fetch(addressOf(port), { redirect: 'error', signal: AbortSignal.timeout(WAIT_FOR_ANSWER_MS) })
    .then(async (page) => (await page.text()).includes('<title>Coldwake</title>'))
    .catch(() => false);
}

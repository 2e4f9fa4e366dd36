import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { InputError } from '../content/input-error';
import { type CliCommand, EXIT_DONE } from './command';
import { errorCode } from './output';

const HOST = '127.0.0.1';
const DEFAULT_PORT = 4680;
const PORTS_TO_TRY = 50;

export const playCommand: CliCommand = {
  name: 'play',
  usage: '[--port N]',
  help: `serve the game on ${HOST}; this is what plain "coldwake" does`,
  flags: ['port'],
  positionals: [0, 0],

  async run(args, output) {
    const site = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));
    // `dev` looks files up on each request, so a rebuild needs no restart.
    const server = createServer(sirv(site, { dev: true, etag: true }));
    const asked = args.whole('port', 0, 65_535);
    await listen(server, asked ?? DEFAULT_PORT, asked === undefined ? PORTS_TO_TRY : 1);
    const address = server.address();
    output.line(`Coldwake is at http://${HOST}:${typeof address === 'object' ? address?.port : address}/`);
    output.line('Press Ctrl+C to stop.');
    return EXIT_DONE;
  },
};

async function listen(server: Server, port: number, tries: number): Promise<void> {
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    const isTaken = errorCode(error) === 'EADDRINUSE';
    if (isTaken && tries > 1) return listen(server, port + 1, tries - 1);
    throw new InputError(`port ${port} is ${isTaken ? 'taken' : 'not allowed'}. Choose another with --port.`);
  }
}

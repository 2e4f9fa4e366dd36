import { fileURLToPath } from 'node:url';
import { range } from '../../kernel/lists';
import { type CliCommand, EXIT_DONE } from '../command';

const DEFAULT_PORT = 4680;
const PORTS_TO_TRY = 50;

export const playCommand: CliCommand = {
  name: 'play',
  usage: '[--port N]',
  help: 'serve the game on 127.0.0.1; this is what plain "coldwake" does',
  flags: ['port'],
  positionals: [0, 0],

  async run(args, output) {
    const site = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));
    const asked = args.whole('port', 0, 65_535);
    const ports = asked === undefined ? range(PORTS_TO_TRY).map((index) => DEFAULT_PORT + index) : [asked];
    const { serveSite } = await import('../site-server');
    await serveSite(site, ports, output);
    return EXIT_DONE;
  },
};

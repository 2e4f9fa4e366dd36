import { listEntries } from '../../games/listings';
import { type CliCommand, EXIT_DONE } from '../command';
import { table } from '../output';
import { readPackFiles } from '../packs';

export const listCommand: CliCommand = {
  name: 'list',
  usage: '[WHAT]',
  help: 'list scenarios (the default), or content such as ships, enemies, weapons, events, feats or ranks',
  flags: ['json', 'pack'],
  positionals: [0, 1],

  async run(args, output) {
    const entries = await listEntries(args.positionals[0] ?? 'scenarios', await readPackFiles(args));
    if (args.has('json')) for (const entry of entries) output.line(JSON.stringify(entry));
    else output.line(table(entries.map(({ id, name, description }) => [id, name, description])));
    return EXIT_DONE;
  },
};

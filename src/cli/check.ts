import { InputError } from '../content/input-error';
import { openFile } from '../files/open';
import { type CliCommand, EXIT_BAD_INPUT, EXIT_DONE } from './command';
import { readSource } from './disk';

export const checkCommand: CliCommand = {
  name: 'check',
  usage: 'FILE...',
  help: 'validate scenario files and saves',
  flags: ['json'],
  positionals: [1, Infinity],

  async run(args, output) {
    let status = EXIT_DONE;
    for (const file of args.positionals) {
      try {
        const { format } = await openFile(readSource(file));
        output.line(
          args.has('json') ? JSON.stringify({ kind: 'checked', file, ok: true, format }) : `${file}: a valid ${format}`,
        );
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        if (args.has('json')) output.line(JSON.stringify({ kind: 'checked', file, ok: false, message: error.message }));
        output.error(`coldwake: ${error.message}`);
        status = EXIT_BAD_INPUT;
      }
    }
    return status;
  },
};

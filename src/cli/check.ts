import { InputError } from '../content/input-error';
import { isPackFile } from '../content/packs/format';
import type { SourceFile, TextFile } from '../content/reader/text';
import { openAnyFile } from '../files/open';
import { exactReplay } from '../files/replay/read';
import { type CliCommand, EXIT_BAD_INPUT, EXIT_DONE } from './command';
import { readSource } from './disk';
import { checkPackFile, readPackFiles } from './packs';

export const checkCommand: CliCommand = {
  name: 'check',
  usage: 'FILE...',
  help: 'validate scenario files, packs, saves and replays',
  flags: ['json', 'pack'],
  positionals: [1, Infinity],

  async run(args, output) {
    const packs = await readPackFiles(args);
    let status = EXIT_DONE;
    for (const file of args.positionals) {
      try {
        const source = readSource(file);
        const { format } = await ((await isPackFile(source))
          ? checkPackFile(source, packs)
          : checkGameFile(source, packs));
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

async function checkGameFile(source: SourceFile, packs: TextFile[]): Promise<{ format: string }> {
  const opened = await openAnyFile(source, {}, packs);
  if ('replay' in opened) exactReplay(source.name, opened.replay);
  return opened;
}

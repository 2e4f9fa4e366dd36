import { InputError } from '../../content/input-error';
import { decodePack, isPackFile, PACK_FORMAT } from '../../content/packs/format';
import { type Pack, readPack } from '../../content/packs/read';
import type { TextFile } from '../../content/reader/text';
import { openAnyFile } from '../../files/open';
import { exactReplay } from '../../files/replay/read';
import { type CliCommand, EXIT_BAD_INPUT, EXIT_DONE } from '../command';
import { readSource } from '../disk';
import { mistakesIn, readPackFiles } from '../packs';

interface Checked {
  file: string;
  format?: string;
  /** Read, and still to be checked beside the others. */
  pack?: Pack;
  error?: InputError;
}

export const checkCommand: CliCommand = {
  name: 'check',
  usage: 'FILE...',
  help: 'validate scenario files, packs, saves, replays and backups',
  flags: ['json', 'pack'],
  positionals: [1, Infinity],

  async run(args, output) {
    const given = await readPackFiles(args);
    const checked: Checked[] = [];
    for (const file of args.positionals) checked.push(await checkAlone(file, given));
    const packs = checked.flatMap(({ pack }) => pack ?? []);
    const mistakeIn = mistakesIn(packs, given);

    let status = EXIT_DONE;
    for (const { file, format, pack, error = pack && mistakeIn(pack) } of checked) {
      const verdict = error ? { ok: false, message: error.message } : { ok: true, format };
      if (args.has('json')) output.line(JSON.stringify({ kind: 'checked', file, ...verdict }));
      else if (!error) output.line(`${file}: a valid ${format}`);
      if (error) {
        output.error(`coldwake: ${error.message}`);
        status = EXIT_BAD_INPUT;
      }
    }
    return status;
  },
};

async function checkAlone(file: string, packs: TextFile[]): Promise<Checked> {
  try {
    const source = readSource(file);
    if (await isPackFile(source)) return { file, format: PACK_FORMAT, pack: readPack(await decodePack(source)) };
    const opened = await openAnyFile(source, {}, packs);
    if ('replay' in opened) exactReplay(source.name, opened.replay);
    return { file, format: opened.format };
  } catch (error) {
    if (error instanceof InputError) return { file, error };
    throw error;
  }
}

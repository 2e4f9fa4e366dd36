import { InputError } from '../../content/input-error';
import { openAnyFile } from '../../files/open';
import { exactReplay } from '../../files/replay/read';
import { firstDifference } from '../../files/replay/verify';
import { counted } from '../../kernel/words';
import { type CliCommand, EXIT_DONE, EXIT_NOT_VERIFIED } from '../command';
import { readSource } from '../disk';

export const verifyCommand: CliCommand = {
  name: 'verify',
  usage: 'REPLAY',
  help: 'play a replay again and compare its hashes',
  flags: ['json'],
  positionals: [1, 1],

  async run(args, output) {
    const [file = ''] = args.positionals;
    const opened = await openAnyFile(readSource(file));
    if (!('replay' in opened))
      throw new InputError(`${file}: a ${opened.format}, and not a replay. Make one with run --record.`);
    const replay = exactReplay(file, opened.replay);
    const difference = firstDifference(replay);
    const { seed, result, checkpoints } = replay.file;
    const { t, outcome, hash } = result;
    const verdict = difference ?? { t, seed, outcome, hash, checkpoints: checkpoints.length };
    if (args.has('json')) output.line(JSON.stringify({ kind: 'verified', file, ok: !difference, ...verdict }));
    else if (!difference)
      output.line(
        `${file}: verified, ${counted(checkpoints.length, 'checkpoint')}. ${outcome} at t ${t}, hash ${hash}`,
      );
    if (difference) output.error(`coldwake: ${file}: ${difference.message}`);
    return difference ? EXIT_NOT_VERIFIED : EXIT_DONE;
  },
};

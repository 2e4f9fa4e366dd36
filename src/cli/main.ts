import manifest from '../../package.json';
import { InputError } from '../content/input-error';
import { unknownName } from '../content/nearest';
import { quoted } from '../kernel/words';
import { batchCommand } from './commands/batch';
import { checkCommand } from './commands/check';
import { type CliCommand, EXIT_BAD_INPUT, EXIT_DONE } from './command';
import { Arguments, FLAGS, takeFirstWord } from './flags';
import { listCommand } from './commands/list';
import { type Output, table } from './output';
import { playCommand } from './commands/play';
import { runCommand } from './commands/run';
import { verifyCommand } from './commands/verify';

const COMMANDS = [playCommand, listCommand, runCommand, batchCommand, verifyCommand, checkCommand];

/** Resolves to the exit status. */
export async function main(words: string[], output: Output): Promise<number> {
  try {
    return await dispatch(words, output);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    output.error(`coldwake: ${error.message}`);
    return EXIT_BAD_INPUT;
  }
}

async function dispatch(words: string[], output: Output): Promise<number> {
  const [first, rest] = takeFirstWord(words);
  if (words[0] === '--version') {
    output.line(manifest.version);
    return EXIT_DONE;
  }
  if (first === 'help' || words.includes('--help') || words.includes('-h')) {
    const topic = first === 'help' ? takeFirstWord(rest)[0] : first;
    const named = COMMANDS.find(({ name }) => name === topic);
    output.line(named ? commandHelp(named) : overview());
    return EXIT_DONE;
  }

  const command = first === undefined ? playCommand : findCommand(first);
  const args = new Arguments(rest, command.name, command.flags);
  const [fewest, most] = command.positionals;
  const extra = args.positionals[most];
  const usage = `Use: coldwake ${command.name} ${command.usage}`;
  if (extra !== undefined) throw new InputError(`${quoted(extra)} is one argument too many. ${usage}`);
  if (args.positionals.length < fewest) throw new InputError(`${command.name} is missing an argument. ${usage}`);
  return command.run(args, output);
}

function findCommand(word: string): CliCommand {
  const command = COMMANDS.find(({ name }) => name === word);
  if (command) return command;
  const names = COMMANDS.map(({ name }) => name);
  throw new InputError(unknownName('command', word, names));
}

function overview(): string {
  const rows = COMMANDS.map(({ name, usage, help }) => [`  coldwake ${name} ${usage}`, help]);
  return `Coldwake ${manifest.version}, a starship roguelite.\n\n${table(rows)}\n\nAdd --help to a command for its flags.`;
}

function commandHelp({ name, usage, help, flags }: CliCommand): string {
  const rows = flags.map((flag) => [`  --${flag} ${FLAGS[flag].value ?? ''}`, FLAGS[flag].help]);
  return `coldwake ${name} ${usage}\n${help}\n\n${table(rows)}`;
}

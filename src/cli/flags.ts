import { parseArgs } from 'node:util';
import { InputError } from '../content/input-error';
import { unknownName } from '../content/nearest';
import { readNumber } from '../games/options';

interface Flag {
  /** What its value is called in the help. A flag without one is a switch. */
  value?: string;
  repeats?: boolean;
  help: string;
}

const TABLE = {
  json: { help: 'print JSON Lines in place of text for people' },
  pack: { value: 'FILE', repeats: true, help: 'add a content pack; repeatable' },
  port: { value: 'N', help: 'the port to serve on; 0 takes any free one' },
  seed: { value: 'TEXT', help: 'any text; a fresh one, printed, if absent' },
  option: { value: 'KEY=VALUE', repeats: true, help: "one of the scenario's options; repeatable" },
  bot: { value: 'NAME', help: 'passive (the default), random, rote, veteran, or the path of a module' },
  until: { value: 'T', help: "stop once t is T, before that step's commands (default 1000000)" },
  commands: { value: 'FILE', help: 'JSON Lines, each a command with a t' },
  events: { help: 'print every event' },
  watch: { value: 'N', help: 'print a snapshot at the start and after every Nth step' },
  save: { value: 'FILE', help: 'write a save where the run stops' },
  record: { value: 'FILE', help: 'write a replay where the run stops' },
  runs: { value: 'N', help: 'how many games to play; run i, from 0, has the seed TEXT-i' },
  jobs: { value: 'N', help: 'threads (default: all cores)' },
  shard: { value: 'I/N', help: 'play only the runs with i % N == I - 1' },
} satisfies Record<string, Flag>;

export type FlagName = keyof typeof TABLE;
export const FLAGS: Record<FlagName, Flag> = TABLE;

function tokensOf(args: string[]) {
  const types = Object.entries(FLAGS).map(
    ([name, { value }]) => [name, { type: value ? 'string' : 'boolean' }] as const,
  );
  // Not strict, so that the messages can be ours.
  return parseArgs({ args, options: Object.fromEntries(types), strict: false, tokens: true }).tokens;
}

/** The first word that is neither a flag nor a flag's value, and all the others. */
export function takeFirstWord(words: string[]): [string | undefined, string[]] {
  const first = tokensOf(words).find(({ kind }) => kind === 'positional');
  return first ? [words[first.index], words.toSpliced(first.index, 1)] : [undefined, words];
}

/** The words beside a command's name, checked against the flags that it takes. */
export class Arguments {
  readonly positionals: string[] = [];
  readonly #values = new Map<FlagName, string[]>();

  constructor(args: string[], command: string, allowed: readonly FlagName[]) {
    for (const token of tokensOf(args)) {
      if (token.kind === 'positional') this.positionals.push(token.value);
      if (token.kind !== 'option') continue;
      const name = allowed.find((known) => known === token.name);
      if (!name && Object.hasOwn(FLAGS, token.name))
        throw new InputError(`${command} takes no ${token.rawName}. For the commands and their flags: coldwake help`);
      if (!name)
        throw new InputError(
          unknownName(
            'flag',
            token.rawName,
            allowed.map((known) => `--${known}`),
          ),
        );
      const swallowedFlag = !token.inlineValue && token.value?.startsWith('--');
      this.#take(name, swallowedFlag ? undefined : token.value);
    }
  }

  has(name: FlagName): boolean {
    return this.#values.has(name);
  }

  all(name: FlagName): string[] {
    return this.#values.get(name) ?? [];
  }

  text(name: FlagName): string | undefined {
    return this.all(name)[0];
  }

  whole(name: FlagName, least: number, most: number): number | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : readNumber(`--${name}`, text, { least, most, whole: true });
  }

  #take(name: FlagName, value: string | undefined): void {
    const flag = FLAGS[name];
    if (flag.value && value === undefined) throw new InputError(`--${name} needs a value: --${name} ${flag.value}.`);
    if (!flag.value && value !== undefined) throw new InputError(`--${name} takes no value.`);
    if (flag.value && !flag.repeats && this.has(name)) throw new InputError(`--${name} is given twice. Keep one.`);
    this.#values.set(name, [...this.all(name), value ?? '']);
  }
}

// Bots that people write: a module whose default export answers a view with commands.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import * as z from 'zod/mini';
import { InputError } from '../content/input-error';
import { problemOf } from '../content/reader/issues';
import { pathText } from '../content/reader/problem';
import { type Bot, findBot } from '../games/bots';
import type { Game } from '../games/game';
import type { BotView, Message } from '../kernel/contract';
import { copyState } from '../kernel/copy';
import { quoted } from '../kernel/words';
import type { View } from './bot-types';

const MOST_COMMANDS_AT_ONCE = 1000;
const SHAPE = 'Write: export default ({ t, summary, choices }) => [].';

const moduleSchema = z.object({
  default: z.custom<(view: unknown) => unknown>((value) => typeof value === 'function'),
});

/** The module that this thread has loaded, and the last step that it was shown. */
let latest: { name: string; t?: number } | undefined;

/** For a thread that ends with its work undone, which only a bot can bring about. */
export function botExitMessage(): string | undefined {
  if (!latest) return undefined;
  const when = latest.t === undefined ? 'before its first step' : `at t ${latest.t}`;
  return `${latest.name}: ${when} the bot ended the program. It must not call process.exit.`;
}

export function isModulePath(botName: string): boolean {
  return /[./\\]/.test(botName);
}

/** `name` is one of the game's own bots, or the path of a module. */
export async function loadBot(name: string, game: Game): Promise<Bot> {
  if (!isModulePath(name)) return findBot(name, game);
  if (!existsSync(name)) throw new InputError(`${name}: there is no such bot. Check the path.`);
  latest = { name };
  const loaded: unknown = await import(/* @vite-ignore */ pathToFileURL(resolve(name)).href).catch((error: unknown) => {
    throw new InputError(`${name}: the bot did not load: ${describeError(error, name)}`);
  });
  const answer = moduleSchema.safeParse(loaded).data?.default;
  if (!answer) throw new InputError(`${name}: its default export is not a function. ${SHAPE}`);

  return (view) => {
    latest = { name, t: view.t };
    const fail = (what: string) => new InputError(`${name}: at t ${view.t} the bot ${what}`);
    let answered: unknown;
    try {
      answered = answer(privateView(view, game));
    } catch (error) {
      throw fail(`threw ${describeError(error, name)}`);
    }
    return readAnswer(answered, game, fail);
  };
}

/** Copies, made only if they are read, so that nothing a bot does to them can reach the game. */
function privateView(view: BotView, game: Game): View<unknown, Message> {
  let summary: unknown;
  let advice: Message[] | undefined;
  return {
    t: view.t,
    status: view.status,
    get summary() {
      return (summary ??= copyState(view.summary));
    },
    get choices() {
      return copyState(view.choices);
    },
    get advice() {
      return copyState((advice ??= game.veteran(view)));
    },
  };
}

function readAnswer(answered: unknown, game: Game, fail: (what: string) => InputError): Message[] {
  if (answered === undefined || answered === null) return [];
  if (answered instanceof Promise) {
    answered.catch(() => null);
    throw fail('returned a promise. It must answer at once, so leave out async.');
  }
  if (!Array.isArray(answered))
    throw fail(`returned ${shown(answered)}, which is not a list of commands. Put them in [ ].`);
  if (answered.length > MOST_COMMANDS_AT_ONCE) throw fail(`returned more than ${MOST_COMMANDS_AT_ONCE} commands.`);
  return Array.from(answered, (command: unknown) => {
    const { data, error } = game.commandSchema.safeParse(command, { reportInput: true });
    const [issue] = error?.issues ?? [];
    if (data) return data;
    throw fail(`returned ${shown(command)}, which is not a command of this game${issue ? `: ${faultIn(issue)}` : '.'}`);
  });
}

function faultIn(issue: z.core.$ZodIssue): string {
  if (issue.code === 'unrecognized_keys') return `it has no field ${quoted(issue.keys.join())}.`;
  if (issue.code === 'invalid_union' && issue.path[0] === 'kind') return 'its "kind" is unknown.';
  const { path, message } = problemOf(issue);
  return `${pathText(path) || 'it'} ${message}`;
}

function shown(value: unknown): string {
  return inspect(value, { breakLength: Infinity, depth: 2, maxArrayLength: 5, maxStringLength: 40 }).slice(0, 160);
}

/** One line, with the place in the bot's own file if the stack gives it. */
function describeError(error: unknown, path: string): string {
  if (!(error instanceof Error)) return `${shown(error)}.`;
  const line = error.stack?.split(`${pathToFileURL(resolve(path)).href}:`)[1]?.match(/^\d+/)?.[0];
  return `${error.name}: ${error.message.split('\n')[0]}${line ? ` (line ${line})` : ''}`;
}

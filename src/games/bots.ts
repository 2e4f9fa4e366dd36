import type { BotView, Message, Status } from '../kernel/contract';
import { itemAt } from '../kernel/lists';
import { lengthOf } from '../kernel/log';
import type { Random } from '../kernel/random';
import { choicesOf, deriveStream, send, statusOf, summaryOf } from '../kernel/run';
import type { Game, GameRun } from './game';
import { readChoice } from './options';

export type Bot = (view: BotView) => Message[];

const RANDOM_EVERY_STEPS = 30;
const MOST_COMMANDS_WHILE_WAITING = 200;
const MOST_DEFAULTS_IN_A_ROW = 1000;

/** Sends nothing, so a waiting game takes its default. */
export const passive: Bot = () => [];

export const random: Bot = (view) => {
  if (view.status === 'realtime' && view.t % RANDOM_EVERY_STEPS !== 0) return [];
  const { choices } = view;
  return choices.length > 0 ? [view.random.pick(choices)] : [];
};

export function findBot(name: string, { veteran, rote }: Game): Bot {
  const bots = Object.entries<Bot>({ passive, random, ...(rote && { rote }), veteran });
  const names = bots.map(([known]) => known);
  return itemAt(bots, names.indexOf(readChoice('bot', name, names)))[1];
}

/** Gives the bot its say before a step, and returns the status afterwards, which is never `waiting`. */
export function consult(run: GameRun, bot: Bot, status = statusOf(run)): Status {
  if (bot === passive && status !== 'waiting') return status;
  let sent = 0;
  for (let asked = 0; asked < MOST_COMMANDS_WHILE_WAITING + MOST_DEFAULTS_IN_A_ROW; asked++) {
    const commands = sent < MOST_COMMANDS_WHILE_WAITING ? bot(new LazyView(run, status)) : [];
    let isStuck = commands.length === 0;
    if (isStuck && status !== 'waiting') return status;
    for (const command of commands) if (send(run, command) !== null) isStuck = true;
    sent += commands.length;
    if (isStuck && statusOf(run) === 'waiting') for (const fallback of choicesOf(run).slice(0, 1)) send(run, fallback);
    status = statusOf(run);
    if (status !== 'waiting') return status;
  }
  throw new Error('The game is still waiting after every default was taken.');
}

/** Bots are asked 60 times a second and mostly look at nothing but `t`. */
class LazyView implements BotView {
  readonly t: number;
  readonly status: Status;
  readonly #run: GameRun;
  #summary: unknown;
  #choices: Message[] | undefined;
  #random: Random | undefined;

  constructor(run: GameRun, status: Status) {
    this.t = run.t;
    this.status = status;
    this.#run = run;
  }

  get summary(): unknown {
    const { game, state } = this.#run;
    return (this.#summary ??= game.simulation.lazySummary?.(state, game.setup) ?? summaryOf(this.#run));
  }

  get choices(): Message[] {
    return (this.#choices ??= choicesOf(this.#run));
  }

  get random(): Random {
    return (this.#random ??= deriveStream(this.#run, `bot/${this.t}/${lengthOf(this.#run.commands)}`));
  }
}

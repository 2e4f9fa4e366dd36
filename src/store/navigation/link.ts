import { InputError } from '../../content/input-error';
import { findBot, passive } from '../../games/bots';
import type { GameRun, Recipe } from '../../games/game';
import { readChoice, readNumber } from '../../games/options';
import { DEFAULT_UNTIL, freshSeed, play } from '../../games/play';
import { startRun } from '../../kernel/run';
import { type LiveRun, liveRun } from '../game/advance';
import { loadLinkedGame } from './linked-game';
import { readQuery } from './query';
import type { Store } from '../game/store';

export interface OpenedLink extends Pick<Store, 'keepsSeed' | 'paused' | 'speed'> {
  run: LiveRun;
  challenge?: string;
}

export function linkTo({ scenario, options }: Recipe, seed?: string): string {
  return `?${new URLSearchParams({ scenario, ...options, ...(seed === undefined ? {} : { seed }) }).toString()}`;
}

/** The game that a query string asks for, or null if it asks for none. It goes on from `saved`, if given. */
export async function openLink(search: string, saved: GameRun | null = null): Promise<OpenedLink | null> {
  const given = readQuery(search);
  const { scenario, seed, paused, speed, bot: botName, t, ...options } = given;
  if (Object.keys(given).length === 0) return null;
  if (scenario === undefined) throw new InputError('it names no scenario. Add one, as in ?scenario=classic.');

  const game = saved?.game ?? (await loadLinkedGame(scenario, options, seed));
  const bot = botName === undefined ? null : findBot(botName, game);
  const until = readNumber('t', t ?? '0', { least: 0, most: DEFAULT_UNTIL, whole: true });
  const run = saved ?? play(startRun(game, seed ?? freshSeed()), { bot: bot ?? passive, until });
  return {
    keepsSeed: seed !== undefined,
    paused: readChoice('value of paused', paused ?? '0', ['0', '1']) === '1' || t !== undefined,
    speed: Number(readChoice('speed', speed ?? '1', game.speeds.map(String))),
    run: liveRun(run, bot),
  };
}

import { existsSync } from 'node:fs';
import { InputError } from '../content/input-error';
import { matchName } from '../content/nearest';
import { quoted } from '../kernel/words';
import type { SourceFile, TextFile } from '../content/reader/text';
import { openFile } from '../files/open';
import type { Game, GameRun } from '../games/game';
import { loadNamedGame } from '../games/named';
import { DEFAULT_UNTIL } from '../games/play';
import { SCENARIOS } from '../games/scenarios';
import { loadRecipe } from '../games/recipe';
import { readSource } from './disk';
import type { Arguments } from './flags';
import { readPackFiles } from './packs';

/** What `run` and `batch` were asked to play, as plain data that a worker can be sent. */
export interface GameSource {
  from: string | SourceFile;
  options: Record<string, string>;
  packs: TextFile[];
  botName: string;
  until: number;
}

export async function readGameSource(args: Arguments): Promise<GameSource> {
  const [name = ''] = args.positionals;
  const isScenario =
    matchName(
      name,
      SCENARIOS.map(({ id }) => id),
    ) !== undefined;
  const isFile = !isScenario && (/[./\\]/.test(name) || existsSync(name));
  return {
    from: isFile ? readSource(name) : name,
    options: readOptions(args.all('option')),
    packs: await readPackFiles(args),
    botName: args.text('bot') ?? 'passive',
    until: args.whole('until', 0, 1_000_000_000) ?? DEFAULT_UNTIL,
  };
}

export async function openGameSource({
  from,
  options,
  packs,
}: GameSource): Promise<{ game: Game; saved: GameRun | null }> {
  if (typeof from === 'string') return { game: await loadNamedGame(from, options, packs), saved: null };
  const { game, run } = await openFile(from, options, packs);
  if (run && Object.keys(options).length > 0)
    throw new InputError(`${from.name}: a save keeps its options. Leave out --option.`);
  if (run && (await wouldChange(game, packs)))
    throw new InputError(`${from.name}: a save keeps its packs, and takes no others. Leave out --pack.`);
  return { game, saved: run };
}

/** A save leaves out the packs that its game does not use, so those may be given again. */
async function wouldChange({ recipe }: Game, packs: TextFile[]): Promise<boolean> {
  const own = recipe.packs ?? [];
  const isOther = ({ text }: TextFile) => !own.some((pack) => pack.text === text);
  if (!packs.some(isOther)) return false;
  const changed = await loadRecipe({ ...recipe, packs: [...own, ...packs.filter(isOther)] });
  return changed.recipe.packs?.some(isOther) ?? false;
}

function readOptions(pairs: string[]): Record<string, string> {
  const options = new Map<string, string>();
  for (const pair of pairs) {
    const [, key, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (key === undefined || value === undefined)
      throw new InputError(`--option must be KEY=VALUE, not ${quoted(pair)}.`);
    if (options.has(key)) throw new InputError(`option ${key} is given twice. Keep one.`);
    options.set(key, value);
  }
  return Object.fromEntries(options);
}

import { resolve } from 'node:path';
import { InputError } from '../content/input-error';
import { decodePack } from '../content/packs/format';
import { checkNewPack, checkPacks } from '../content/packs/load';
import { type Pack, readPack } from '../content/packs/read';
import { DocumentError } from '../content/reader/document';
import type { TextFile } from '../content/reader/text';
import { readSource } from './disk';
import type { Arguments } from './flags';

export function readPackFiles(args: Arguments): Promise<TextFile[]> {
  return Promise.all(args.all('pack').map(readSource).map(decodePack));
}

/**
 * Checks packs as they would be used: together, and beside those that were `given` with `--pack`. One that stops the
 * rest from loading is set aside, so that each gets its own answer.
 */
export function mistakesIn(packs: Pack[], given: TextFile[]): (pack: Pack) => InputError | undefined {
  const remaining = new Map(packs.map((pack) => [resolve(pack.file.name), pack]));
  const unnamed = given.filter(({ name }) => !remaining.has(resolve(name)));
  const together = () => [...unnamed.map(readPack), ...remaining.values()];
  const mistakes = new Map<string, InputError>();
  while (remaining.size > 0) {
    const mistake = mistakeOf(() => checkPacks(together()));
    if (!mistake) break;
    const culprit = mistake instanceof DocumentError ? resolve(mistake.fileName) : '';
    for (const path of remaining.has(culprit) ? [culprit] : remaining.keys()) {
      mistakes.set(path, mistake);
      remaining.delete(path);
    }
  }
  return (pack) => {
    const path = resolve(pack.file.name);
    const others = () => together().filter((other) => other !== remaining.get(path));
    return mistakes.get(path) ?? mistakeOf(() => checkNewPack(pack, others()));
  };
}

function mistakeOf(check: () => void): InputError | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

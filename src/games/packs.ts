// Games with packs. The code that reads packs is large, and loads only when there is one to read.
import type { Pack } from '../content/packs/read';
import { type TextFile, withoutFolders } from '../content/reader/text';
import type { Recipe } from './game';

export async function openPacks(files: readonly TextFile[] = []): Promise<Pack[]> {
  return files.length === 0 ? [] : (await import('../content/packs/load')).loadPacks(files);
}

/** A recipe keeps the text of the packs that its setup needs, so that a save, a replay or a link stands alone. */
export async function carried(
  packs: readonly Pack[],
  setup: unknown,
  setUp: (packs: Pack[]) => unknown,
): Promise<Pick<Recipe, 'packs'>> {
  const needed = packs.length === 0 ? [] : (await import('../content/packs/needed')).packsNeeded(packs, setup, setUp);
  return needed.length === 0 ? {} : { packs: needed.map(({ file }) => ({ ...file, name: withoutFolders(file.name) })) };
}

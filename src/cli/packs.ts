import { resolve } from 'node:path';
import { decodePack, PACK_FORMAT } from '../content/packs/format';
import type { SourceFile, TextFile } from '../content/reader/text';
import { openPacks } from '../games/packs';
import { readSource } from './disk';
import type { Arguments } from './flags';

export function readPackFiles(args: Arguments): Promise<TextFile[]> {
  return Promise.all(args.all('pack').map(readSource).map(decodePack));
}

/** Checks a pack as it would be used beside the others. */
export async function checkPackFile(file: SourceFile, others: TextFile[]): Promise<{ format: string }> {
  await openPacks([...others.filter(({ name }) => resolve(name) !== resolve(file.name)), await decodePack(file)]);
  return { format: PACK_FORMAT };
}

import { resolve } from 'node:path';
import { decodePack, PACK_FORMAT } from '../content/packs/format';
import { checkNewPack } from '../content/packs/load';
import { readPack } from '../content/packs/read';
import type { SourceFile, TextFile } from '../content/reader/text';
import { readSource } from './disk';
import type { Arguments } from './flags';

export function readPackFiles(args: Arguments): Promise<TextFile[]> {
  return Promise.all(args.all('pack').map(readSource).map(decodePack));
}

/** Checks a pack as it would be used beside the others. */
export async function checkPackFile(file: SourceFile, others: TextFile[]): Promise<{ format: string }> {
  const beside = others.filter(({ name }) => resolve(name) !== resolve(file.name)).map(readPack);
  checkNewPack(readPack(await decodePack(file)), beside);
  return { format: PACK_FORMAT };
}

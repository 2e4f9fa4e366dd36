import { checkSize, type SourceFile } from '../content/reader/text';

/** A file that the player has chosen. One that is too large is refused before it is read. */
export async function readFile(file: File, mostBytes: number): Promise<SourceFile> {
  checkSize(file.name, file.size, mostBytes);
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

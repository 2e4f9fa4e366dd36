import * as z from 'zod/mini';
import { InputError } from '../input-error';
import { JsonDocument } from '../reader/document';
import { checkSize, decodeText, MOST_TYPED_BYTES, type SourceFile, type TextFile } from '../reader/text';

export const PACK_FORMAT = 'coldwake-pack';
export const PACK_VERSION = 1;

export function decodePack(file: SourceFile): TextFile {
  checkSize(file.name, file.bytes.length, MOST_TYPED_BYTES);
  return { name: file.name, text: decodeText(file) };
}

/** Whether a file calls itself a pack. One that is too large or too broken to say does not. */
export function isPackFile(file: SourceFile): boolean {
  try {
    const { name, text } = decodePack(file);
    if (!/pack\s*"/i.test(text)) return false;
    new JsonDocument(name, text).read(z.object({ format: z.literal(PACK_FORMAT) }));
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

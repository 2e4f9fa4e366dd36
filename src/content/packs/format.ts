import * as z from 'zod/mini';
import { InputError } from '../input-error';
import { JsonDocument } from '../reader/document';
import { unpacked } from '../reader/packed';
import { decodeText, MOST_TYPED_BYTES, type SourceFile, type TextFile } from '../reader/text';

export const PACK_FORMAT = 'coldwake-pack';
export const PACK_VERSION = 2;

export async function decodePack(file: SourceFile): Promise<TextFile> {
  return { name: file.name, text: decodeText(await unpacked(file, MOST_TYPED_BYTES)) };
}

/** Whether a file calls itself a pack. One that is too large or too broken to say does not. */
export async function isPackFile(file: SourceFile): Promise<boolean> {
  try {
    const { name, text } = await decodePack(file);
    if (!/pack\s*"/i.test(text)) return false;
    new JsonDocument(name, text).read(z.object({ format: z.literal(PACK_FORMAT) }));
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

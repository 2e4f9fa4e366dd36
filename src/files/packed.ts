import { Gunzip, gzipSync, strToU8 } from 'fflate';
import { InputError } from '../content/input-error';
import { checkSize, MOST_SAVED_BYTES, type SourceFile } from '../content/reader/text';

/** Gzip swells at most about a thousandfold, so a slice this size overshoots the limit by a few megabytes at worst. */
const SLICE_BYTES = 4096;

export function packed(text: string): Uint8Array {
  return gzipSync(strToU8(text), { level: 9, mtime: 0 });
}

/** Gives up as soon as the limit is passed. */
export function unpacked({ name, bytes }: SourceFile): SourceFile {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((part) => {
    size += part.length;
    checkSize(`${name}, unpacked`, size, MOST_SAVED_BYTES);
    parts.push(part);
  });
  try {
    for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
      stream.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${name}: cannot be unpacked, so it is damaged or cut short. Use another copy.`);
  }
  const whole = new Uint8Array(size);
  let filled = 0;
  for (const part of parts) {
    whole.set(part, filled);
    filled += part.length;
  }
  return { name, bytes: whole };
}

import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { InputError } from '../input-error';

const MEGABYTE = 1024 * 1024;
export const MOST_TYPED_BYTES = 5 * MEGABYTE;
export const MOST_SAVED_BYTES = 50 * MEGABYTE;

/** A file as it arrived, from a disk, a picker or a drop. */
export interface SourceFile {
  name: string;
  bytes: Uint8Array;
}

export function checkSize(name: string, byteCount: number, mostBytes: number): void {
  if (byteCount > mostBytes) throw new InputError(`${name}: larger than the limit of ${mostBytes / MEGABYTE} MB.`);
}

/** The file's text, with `\n` ending every line. */
export function decodeText({ name, bytes }: SourceFile): string {
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
    return replacedAll(text.replace(/^\uFEFF+/, ''), /\r\n?/, '\n');
  } catch {
    throw new InputError(
      `${name}: not UTF-8 text, nor UTF-16 with a byte-order mark. Save it again as UTF-8, unless it was cut short.`,
    );
  }
}

/** `replaceAll` takes some 60 bytes of memory for each match. This goes a slice at a time, and never parts a CRLF. */
export function replacedAll(text: string, pattern: RegExp, replacement: string): string {
  if (!pattern.test(text)) return text;
  return text.replaceAll(/[^]{1,65536}\n?/g, (slice) => slice.split(pattern).join(replacement));
}

/** A file once it is decoded. */
export interface TextFile {
  name: string;
  text: string;
}

/** A save may be passed on, and should not say where its owner keeps things. */
export function withoutFolders(path: string): string {
  return path.replace(/^.*[/\\]/, '');
}

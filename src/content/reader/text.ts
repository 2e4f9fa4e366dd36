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
    // One pattern for both line ends would take many times the text's size in memory.
    return text
      .replace(/^\uFEFF+/, '')
      .replaceAll(/\r\n/g, '\n')
      .replaceAll(/\r/g, '\n');
  } catch {
    throw new InputError(
      `${name}: not UTF-8 text, nor UTF-16 with a byte-order mark. Save it again as UTF-8, unless it was cut short.`,
    );
  }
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

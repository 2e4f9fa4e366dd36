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
    const text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    return text.replace(/^\uFEFF+/, '').replaceAll(/\r\n?/g, '\n');
  } catch {
    throw new InputError(`${name}: not UTF-8 or UTF-16 text. Save it again as UTF-8.`);
  }
}

/** JSON starts with an ASCII character, so a zero beside it gives UTF-16 away even without a byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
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

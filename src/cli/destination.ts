// The files that a run writes. They are checked before it plays, so that its result has somewhere safe to go.
import { accessSync, constants, lstatSync, readlinkSync, realpathSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { Readable } from 'node:stream';
import { InputError } from '../content/input-error';
import { asInputError } from './system-errors';

interface UsedFile {
  path: string | undefined;
  /** What it is to the run, as in "the run's pack". */
  role: string;
}

/** Refuses a path that cannot be written, or that is one of the `used` files under any name. */
export function checkDestination(flag: string, path: string | undefined, used: UsedFile[]): void {
  if (path === undefined) return;
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (!/[^/]$/.test(path) || existing?.isFile() === false)
      throw new InputError(`${path}: cannot be written: it is not a plain file. Name one.`);
    accessSync(dirname(realPath(path)), constants.W_OK);
    if (existing) accessSync(path, constants.W_OK);
    const clash = used.find((file) => file.path !== undefined && identity(file.path) === identity(path));
    if (clash)
      throw new InputError(`${flag} ${path} would overwrite ${clash.role}, ${clash.path}. Give it a file of its own.`);
  } catch (error) {
    throw asInputError(`${path}: cannot be written`, error);
  }
}

/** Whole or not at all. */
export async function writeWhole(path: string, text: string): Promise<void> {
  const { writeFile } = await import('atomically');
  let partial: string | undefined;
  try {
    // As a stream: given a string, the library misses a write that a full disk cut short, and keeps the part that was written.
    await writeFile(realPath(path), Readable.from(text), { tmpCreated: (made) => (partial = made) });
  } catch (error) {
    // The library removes it too, but in the background, and the signal for a file that is too large can come first.
    if (partial) rmSync(partial, { force: true });
    throw asInputError(`${path}: cannot be written`, error);
  }
}

/** Follows every link, even one to a file that is not there yet. */
function realPath(path: string): string {
  const folder = realpathSync.native(dirname(path));
  const file = join(folder, basename(path));
  if (!lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
  const target = readlinkSync(file);
  // Not join(), which would cancel ".." against a folder that is itself a link.
  return realPath(isAbsolute(target) ? target : `${folder}/${target}`);
}

/** The same for every name of one file, hard links included. */
function identity(path: string): string {
  const found = statSync(path, { bigint: true, throwIfNoEntry: false });
  if (found) return `${found.dev}:${found.ino}`;
  return process.platform === 'linux' ? realPath(path) : realPath(path).toLowerCase();
}

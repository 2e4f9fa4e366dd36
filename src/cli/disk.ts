import {
  accessSync,
  closeSync,
  constants,
  fstatSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../content/input-error';
import { checkSize, MOST_SAVED_BYTES, type SourceFile } from '../content/reader/text';
import { errorCode } from './output';

const REASONS = new Map<unknown, string>([
  ['ENOENT', 'no such file or folder. Check the path'],
  ['ENOTDIR', 'no such file or folder. Check the path'],
  ['EISDIR', 'it is a folder. Name a file'],
  ['EACCES', 'permission denied'],
  ['ENOSPC', 'the disk is full'],
]);

export function readSource(path: string): SourceFile {
  return explaining(`${path}: cannot be read`, () => {
    const descriptor = openSync(path, 'r');
    try {
      checkSize(path, fstatSync(descriptor).size, MOST_SAVED_BYTES);
      return { name: path, bytes: readFileSync(descriptor) };
    } finally {
      closeSync(descriptor);
    }
  });
}

/** For before a long run, so that its result has somewhere to go. */
export function checkWritable(path: string): void {
  explaining(`${path}: cannot be written`, () => {
    accessSync(dirname(path), constants.W_OK);
    if (path === '' || statSync(path, { throwIfNoEntry: false })?.isFile() === false) {
      throw new InputError(`${path}: cannot be written: it is not a plain file. Name one.`);
    }
  });
}

/** Whole or not at all: the text goes to a neighbour, which then takes the file's name. */
export function writeWhole(path: string, text: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  explaining(`${path}: cannot be written`, () => {
    try {
      writeFileSync(draft, text, { flush: true });
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

function explaining<Value>(what: string, attempt: () => Value): Value {
  try {
    return attempt();
  } catch (error) {
    const code = errorCode(error);
    throw typeof code === 'string' ? new InputError(`${what}: ${REASONS.get(code) ?? code}.`) : error;
  }
}

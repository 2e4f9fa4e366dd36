import { InputError } from '../content/input-error';

const REASONS = new Map<unknown, string>([
  ['ENOENT', 'no such file or folder. Check the path'],
  ['ENOTDIR', 'no such file or folder. Check the path'],
  ['EISDIR', 'it is a folder. Name a file'],
  ['ELOOP', 'its links lead in a circle'],
  ['ENAMETOOLONG', 'its name is too long'],
  ['EACCES', 'permission denied'],
  ['EPERM', 'permission denied'],
  ['EROFS', 'the disk is read-only'],
  ['ENOSPC', 'the disk is full'],
  ['EDQUOT', 'your share of the disk is full'],
  ['EFBIG', 'the file would be too large'],
]);

export function errorCode(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

/** What the system refused, in plain words. Any other error is thrown on. */
export function asInputError(what: string, error: unknown): InputError {
  const code = errorCode(error);
  if (typeof code !== 'string') throw error;
  return new InputError(`${what}: ${REASONS.get(code) ?? code}.`);
}

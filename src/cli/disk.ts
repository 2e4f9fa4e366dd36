import { closeSync, fstatSync, openSync, readFileSync } from 'node:fs';
import { checkSize, MOST_SAVED_BYTES, type SourceFile } from '../content/reader/text';
import { asInputError } from './system-errors';

export function readSource(path: string): SourceFile {
  try {
    const descriptor = openSync(path, 'r');
    try {
      checkSize(path, fstatSync(descriptor).size, MOST_SAVED_BYTES);
      return { name: path, bytes: readFileSync(descriptor) };
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    throw asInputError(`${path}: cannot be read`, error);
  }
}

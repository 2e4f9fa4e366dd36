// The one way in for every file that people type or keep.
import type * as z from 'zod/mini';
import { InputError } from '../input-error';
import { matchName } from '../nearest';
import { conform, isObject } from './conform';
import { checked } from './issues';
import { type Path, pathText, Problem, TextProblem } from './problem';
import { parseJson, parseJsonLines, placeOf } from './syntax';
import type { TextFile } from './text';

/** A mistake at a place in a file. */
export class DocumentError extends InputError {
  readonly fileName: string;

  constructor({ name, text }: TextFile, offset: number, { path, message }: Problem) {
    let [line, lineStart] = [1, 0];
    for (let end = text.indexOf('\n'); end >= 0 && end < offset; end = text.indexOf('\n', lineStart)) {
      line += 1;
      lineStart = end + 1;
    }
    super(
      `${name}, line ${line}, ${path.length > 0 ? pathText(path) : `column ${offset - lineStart + 1}`}: ${message}`,
    );
    this.fileName = name;
  }
}

export class JsonDocument {
  /** The plain value, with its keys as they were typed. It is not a copy, so leave it unchanged. */
  readonly value: unknown;
  readonly #file: TextFile;
  readonly #start: number;

  constructor(name: string, text: string, parsed?: { value: unknown; start: number }) {
    this.#file = { name, text };
    this.#start = parsed?.start ?? 0;
    try {
      this.value = parsed ? parsed.value : parseJson(text);
    } catch (error) {
      throw located(this.#file, error);
    }
  }

  /** The same file, holding a value that was brought up to date. What has moved gets the line of what is round it. */
  migrated(value: unknown): JsonDocument {
    return new JsonDocument(this.#file.name, this.#file.text, { value, start: this.#start });
  }

  /** The document as the schema's type, leaving out any top-level keys that were read some other way. */
  read<Value>(schema: z.ZodMiniType<Value>, ignoredKeys: readonly string[] = []): Value {
    const kept = isObject(this.value)
      ? Object.fromEntries(Object.entries(this.value).filter(([key]) => !matchName(key, ignoredKeys)))
      : this.value;
    return this.locating(() => checked(conform(kept, schema, []), schema, []));
  }

  /** Runs a check on what was read, and gives any `Problem` that it throws its line. */
  locating<Value>(check: () => Value): Value {
    try {
      return check();
    } catch (error) {
      throw error instanceof Problem ? this.errorFor(error) : error;
    }
  }

  /** Scans the text again, since no places are kept for a file that may well be right. */
  errorFor(problem: Problem): InputError {
    const { path, key } = problem;
    const place = placeOf(this.#file.text, this.#start, asTyped(this.value, key === undefined ? path : [...path, key]));
    return new DocumentError(this.#file, key === undefined ? place.value : place.key, problem);
  }
}

/** JSON Lines: a document for each value, made only when it is asked for. */
export function* openLines(file: TextFile): Generator<JsonDocument> {
  try {
    for (const parsed of parseJsonLines(file.text)) yield new JsonDocument(file.name, file.text, parsed);
  } catch (error) {
    throw located(file, error);
  }
}

function located(file: TextFile, error: unknown): unknown {
  return error instanceof TextProblem ? new DocumentError(file, error.offset, error) : error;
}

/** As much of the path as the value has, with each key spelt as it is there. */
function asTyped(value: unknown, [part, ...rest]: Path): Path {
  if (typeof part === 'number') return Array.isArray(value) ? [part, ...asTyped(value[part], rest)] : [];
  if (part === undefined || !isObject(value)) return [];
  const key = matchName(part, Object.keys(value));
  return key === undefined ? [] : [key, ...asTyped(value[key], rest)];
}

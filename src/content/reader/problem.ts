export type Path = readonly (string | number)[];

const MOST_SHOWN_CHARACTERS = 64;

/** Something wrong at a place in a document. Whoever holds the document turns it into a message with a line. */
export class Problem extends Error {
  readonly path: Path;
  /** As it was typed, if what is wrong is a key of the object at the path. */
  readonly key: string | undefined;

  constructor(path: Path, message: string, key?: string) {
    super(message);
    this.path = path;
    this.key = key;
  }
}

/** Something wrong with the text itself, before there is a value. */
export class TextProblem extends Problem {
  readonly offset: number;

  constructor(offset: number, message: string, path: Path = []) {
    super(path, message);
    this.offset = offset;
  }
}

export function pathText(path: Path): string {
  return path
    .map((part, index) =>
      typeof part === 'number' ? `[${part}]` : `${index ? '.' : ''}${part.slice(0, MOST_SHOWN_CHARACTERS)}`,
    )
    .join('');
}

export type Path = readonly (string | number)[];

/** Something wrong at a place in a document. Whoever holds the document turns it into a message with a line. */
export class Problem extends Error {
  readonly path: Path;
  /** Where in the text, if the path alone cannot say. */
  readonly offset: number | undefined;

  constructor(path: Path, message: string, offset?: number) {
    super(message);
    this.path = path;
    this.offset = offset;
  }
}

export function pathText(path: Path): string {
  return path.map((part, index) => (typeof part === 'number' ? `[${part}]` : index ? `.${part}` : part)).join('');
}

// The one way in for every file that people type or keep.
import { type Node, stripComments } from 'jsonc-parser';
import * as z from 'zod/mini';
import { InputError } from '../input-error';
import { matchName } from '../nearest';
import { conform, propertiesOf } from './conform';
import { problemOf } from './issues';
import { type Path, pathText, Problem } from './problem';
import { parseJson } from './syntax';
import { decodeText, type SourceFile } from './text';

export class JsonDocument {
  readonly #name: string;
  readonly #text: string;
  readonly #firstLine: number;
  readonly #root: Node;

  constructor(name: string, text: string, firstLine = 1) {
    this.#name = name;
    this.#text = text;
    this.#firstLine = firstLine;
    try {
      this.#root = parseJson(text);
    } catch (error) {
      throw error instanceof Problem ? this.#errorAt(error.offset ?? 0, error) : error;
    }
  }

  /** The plain value, with its keys as they were typed. It is not a copy, so leave it unchanged. */
  get value(): unknown {
    return conform(this.#root, undefined, []);
  }

  /** The same file, holding a value that was brought up to date. */
  migrated(value: unknown): JsonDocument {
    return new JsonDocument(this.#name, JSON.stringify(value));
  }

  /** The document as the schema's type, leaving out any top-level keys that were read some other way. */
  read<Value>(schema: z.ZodMiniType<Value>, ignoredKeys: readonly string[] = []): Value {
    const isKept = ({ children }: Node) => !matchName(String(children?.[0]?.value), ignoredKeys);
    const root =
      this.#root.type === 'object' ? { ...this.#root, children: this.#root.children?.filter(isKept) } : this.#root;
    return this.locating(() => {
      const parsed = z.safeParse(schema, conform(root, schema, []), { reportInput: true });
      if (parsed.success) return parsed.data;
      const [issue] = parsed.error.issues;
      throw issue ? problemOf(issue) : parsed.error;
    });
  }

  /** Runs a check on what was read, and gives any `Problem` that it throws its line. */
  locating<Value>(check: () => Value): Value {
    try {
      return check();
    } catch (error) {
      throw error instanceof Problem ? this.errorFor(error) : error;
    }
  }

  errorFor(problem: Problem): InputError {
    return this.#errorAt(problem.offset ?? nodeAt(this.#root, problem.path).offset, problem);
  }

  #errorAt(offset: number, { path, message }: Problem): InputError {
    const lines = this.#text.slice(0, offset).split('\n');
    const column = `column ${(lines.at(-1)?.length ?? 0) + 1}`;
    const place = path.length > 0 ? pathText(path) : column;
    return new InputError(`${this.#name}, line ${this.#firstLine + lines.length - 1}, ${place}: ${message}`);
  }
}

/** JSON Lines: a document for each line that holds anything. */
export function openLines(file: SourceFile): JsonDocument[] {
  const text = stripComments(decodeText(file), ' ');
  if (text.trimStart().startsWith('['))
    throw new InputError(`${file.name}: write one object a line, with no [ ] round them.`);
  return text
    .split('\n')
    .flatMap((line, index) =>
      line.trim() ? [new JsonDocument(file.name, line.trimEnd().replace(/,$/, ''), index + 1)] : [],
    );
}

/** The node at the path, or the nearest one above it that exists. */
function nodeAt(node: Node, [part, ...rest]: Path): Node {
  if (part === undefined) return node;
  const child =
    typeof part === 'number'
      ? node.children?.[part]
      : propertiesOf(node).find(({ key }) => matchName(key, [part]))?.value;
  return child ? nodeAt(child, rest) : node;
}

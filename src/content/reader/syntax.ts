// JSON, with comments and trailing commas. `JSON.parse` makes the values. The scanner adds what that cannot do: it keeps
// the limits, sees a repeated key, and says where things are. It builds no tree, so a large file costs little memory.
import { quoted } from '../../kernel/words';
import { type Path, TextProblem } from './problem';
import { CUT_SHORT, endsAt, slipAt, type Wanted } from './slips';
import { replacedAll } from './text';

const MOST_NESTING = 64;
// Fifty megabytes of real play stay under these. They keep a file of nothing but tiny values within 512 MB of memory.
const MOST_VALUES = 8_000_000;
const MOST_LISTS_AND_OBJECTS = 3_500_000;
const MOST_DIFFERENT_KEYS = 10_000;
const PIECES_JOINED_AT_ONCE = 1000;

const SPACE = /[ \t\n\r]*/y;
/** Comments, and the odd spaces that come with text from a web page. */
const FILLER = /\/\/[^\n]*|\/\*[^]*?\*\/|[\s\u200b]+/y;
const LITERAL = /(?:-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|true|false|null)(?![\w.%])/y;
const PLAIN_TEXT = /[ !#-[\]-\uffff]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;

export function parseJson(text: string): unknown {
  const scanner = new Scanner(text, 0);
  if (scanner.isAtEnd()) throw new TextProblem(0, 'the file is empty.');
  const value = scanner.parse();
  if (!scanner.isAtEnd()) throw scanner.slip('end');
  return value;
}

/** JSON Lines: each value, and where it starts. */
export function* parseJsonLines(text: string): Generator<{ value: unknown; start: number }> {
  const scanner = new Scanner(text, 0);
  while (!scanner.isAtEnd()) {
    const start = scanner.offset;
    if (text[start] === '[') throw new TextProblem(start, 'write one object a line, with no [ ] round them.');
    yield { value: scanner.parse(), start };
    scanner.takes(',');
  }
}

/** Where the value at the path stands, and its key. If there is none, where the nearest one above it does. */
export function placeOf(text: string, start: number, path: Path): Place {
  const scanner = new Scanner(text, start, path);
  scanner.scan();
  return scanner.found;
}

interface Place {
  key: number;
  value: number;
}

class Scanner {
  offset: number;
  found: Place = { key: 0, value: 0 };
  readonly #text: string;
  readonly #sought: Path | undefined;
  readonly #path: (string | number)[] = [];
  readonly #everyKey = new Set<string>();
  #values = 0;
  #listsAndObjects = 0;
  #isPasted = false;
  /** The text as strict JSON, up to `#copiedTo`, is `#strict` and then `#pieces`. */
  #strict = '';
  #pieces: string[] = [];
  #copiedTo = 0;

  constructor(text: string, start: number, sought?: Path) {
    this.#text = text;
    this.offset = start;
    this.#sought = sought;
  }

  parse(): unknown {
    [this.#strict, this.#pieces, this.#copiedTo] = ['', [], this.offset];
    this.scan();
    const strict = this.#strict + this.#pieces.join('') + this.#text.slice(this.#copiedTo, this.offset);
    // Whatever put non-breaking spaces between the values put them in the text too.
    return JSON.parse(this.#isPasted ? replacedAll(strict, /\u00a0/, ' ') : strict);
  }

  scan(keyOffset = this.offset): void {
    const first = this.#next();
    if (this.#sought && this.#path.every((part, index) => part === this.#sought?.[index])) {
      this.found = { key: keyOffset, value: this.offset };
    }
    this.#limit(++this.#values, MOST_VALUES, 'values');
    if (first === '{' || first === '[') this.#scanMembers(first === '{' ? new Set() : null);
    else if (first === '"') this.#scanText();
    else this.#scanLiteral();
  }

  isAtEnd(): boolean {
    return this.#next() === undefined;
  }

  takes(mark: string): boolean {
    if (this.#next() !== mark) return false;
    this.offset += 1;
    return true;
  }

  slip(wanted: Wanted): TextProblem {
    return new TextProblem(this.offset, slipAt(this.#text, this.offset, wanted));
  }

  /** Of an object, which has `keys`, or of a list. */
  #scanMembers(keys: Set<string> | null): void {
    if (this.#path.length >= MOST_NESTING) {
      throw new TextProblem(this.offset, `nested deeper than the limit of ${MOST_NESTING} levels.`);
    }
    this.#limit(++this.#listsAndObjects, MOST_LISTS_AND_OBJECTS, 'lists and objects');
    const closing = keys ? '}' : ']';
    this.offset += 1;
    for (let index = 0; !this.takes(closing); index++) {
      const keyOffset = this.offset;
      this.#path.push(keys ? this.#scanKey(keys) : index);
      this.scan(keyOffset);
      this.#path.pop();
      const end = this.offset;
      const hasComma = this.takes(',');
      const afterComma = this.offset;
      this.#skipFiller();
      const next = this.#text[this.offset];
      if (next === closing) {
        if (hasComma) this.#replace(afterComma - 1, '');
        continue;
      }
      this.offset = afterComma;
      if (next === '}' || next === ']' || (keys && next === '{')) {
        throw new TextProblem(end, `a closing ${closing} is missing before the next ${next}.`);
      }
      if (!hasComma) throw this.slip('comma');
    }
  }

  #scanKey(keys: Set<string>): string {
    const start = this.offset;
    if (this.#text[start] !== '"') throw this.slip('key');
    this.#scanText();
    const typed = this.#text.slice(start + 1, this.offset - 1);
    const key = typed.includes('\\') ? String(JSON.parse(`"${typed}"`)) : typed;
    if (keys.has(key)) throw new TextProblem(start, givenTwice(key), this.#path);
    keys.add(key);
    this.#limit(this.#everyKey.add(key).size, MOST_DIFFERENT_KEYS, 'different keys');
    if (!this.takes(':')) throw this.slip('colon');
    return key;
  }

  #scanText(): void {
    const start = this.offset++;
    do this.#passes(PLAIN_TEXT);
    while (this.#text[this.offset] === '\\' && this.#passes(ESCAPE));
    const last = this.#text[this.offset];
    if (last === '"') return void (this.offset += 1);
    if (last === '\0') throw this.slip('value');
    const ahead = this.#text.slice(this.offset, this.offset + '\\u0000'.length);
    const [unfinishedEscape = ''] = /^\\(u[\da-f]*)?/i.exec(ahead) ?? [];
    if (endsAt(this.#text, this.offset + unfinishedEscape.length)) throw new TextProblem(this.offset, CUT_SHORT);
    if (last === '\n') throw new TextProblem(start, 'text has no closing straight quote (") on its line.');
    if (last === '\\') throw new TextProblem(this.offset, 'a backslash in text must be doubled.');
    throw new TextProblem(this.offset, 'text cannot hold a tab or a control character. Use a space.');
  }

  #scanLiteral(): void {
    const start = this.offset;
    if (!this.#passes(LITERAL)) throw this.slip('value');
    const number = Number(this.#text.slice(start, this.offset));
    if (Math.abs(number) === Infinity) throw new TextProblem(start, 'this number is too large.');
    // State must never hold -0.
    if (Object.is(number, -0)) this.#replace(start, '0');
  }

  /** Moves to the next character that means anything. */
  #next(): string | undefined {
    const start = this.offset;
    if (this.#skipFiller()) this.#replace(start, '');
    return this.#text[this.offset];
  }

  /** Says whether it passed anything that strict JSON does not allow. */
  #skipFiller(): boolean {
    for (let isLoose = false; ; isLoose = true) {
      if (this.#text.charAt(this.offset) <= ' ') this.#passes(SPACE);
      const next = this.#text.charAt(this.offset);
      if (next > ' ' && next <= '~' && next !== '/') return isLoose;
      if (!this.#passes(FILLER)) {
        if (!this.#text.startsWith('/*', this.offset)) return isLoose;
        throw new TextProblem(this.offset, 'a comment has no closing */. Was the file cut short?');
      }
      this.#isPasted ||= next === '\u00a0';
    }
  }

  #passes(pattern: RegExp): boolean {
    pattern.lastIndex = this.offset;
    const isThere = pattern.test(this.#text);
    if (isThere) this.offset = pattern.lastIndex;
    return isThere;
  }

  /** Puts something else in the strict text, in place of all from `start` to here. */
  #replace(start: number, replacement: string): void {
    this.#pieces.push(this.#text.slice(this.#copiedTo, start) + replacement);
    this.#copiedTo = this.offset;
    if (this.#pieces.length >= PIECES_JOINED_AT_ONCE) this.#strict += this.#pieces.splice(0).join('');
  }

  #limit(count: number, most: number, what: string): void {
    if (count > most)
      throw new TextProblem(this.offset, `more than the limit of ${most.toLocaleString('en')} ${what}.`);
  }
}

export function givenTwice(key: string): string {
  return `the key ${quoted(key)} is given twice. Keep one.`;
}

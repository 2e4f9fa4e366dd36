import { type Node, type ParseError, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { Problem } from './problem';

const MOST_NESTING = 64;

const MENDS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'this is not JSON. Keys and text go in straight double quotes (")',
  PropertyNameExpected: 'a key in double quotes is missing',
  ValueExpected: 'a value is missing',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a closing } is missing. Was the file cut short?',
  CloseBracketExpected: 'a closing ] is missing. Was the file cut short?',
  EndOfFileExpected: 'there is more after the closing bracket. Remove it',
  UnexpectedEndOfComment: 'a comment has no closing */',
  UnexpectedEndOfString: 'text has no closing quote',
  UnexpectedEndOfNumber: 'a number is unfinished',
  InvalidEscapeCharacter: 'a backslash in text must be doubled',
};

/** JSON, with comments and trailing commas allowed. */
export function parseJson(text: string): Node {
  if (text.trim() === '') throw new Problem([], 'the file is empty.', 0);
  checkNesting(text);
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (root && !error) return root;
  const mend = error && MENDS[printParseErrorCode(error.error)];
  throw new Problem([], `${mend ?? 'this is not valid JSON'}.`.replace('?.', '?'), error?.offset ?? 0);
}

/** The parser recurses, so depth is checked on a pass that stops at the limit. */
function checkNesting(text: string): void {
  let depth = 0;
  const enter = (offset: number) => {
    depth += 1;
    if (depth > MOST_NESTING) throw new Problem([], `nested deeper than the limit of ${MOST_NESTING} levels.`, offset);
  };
  const leave = () => void (depth -= 1);
  visit(text, { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave });
}

import * as core from 'zod/v4/core';
import { quoted } from '../../kernel/words';
import { type Path, Problem } from './problem';

/** A finding that has no words of ours gets these, and never zod's. */
const REPORTING = { reportInput: true, error: () => 'must be something else' };

const TYPE_NAMES: Partial<Record<string, string>> = {
  string: 'text in double quotes',
  number: 'a number',
  int: 'a whole number',
  null: 'null',
  boolean: 'true or false',
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
  object: 'an object in { }',
  record: 'an object in { }',
};

/** The value as the schema's type. Throws the first `Problem` with it. */
export function checked<Value>(value: unknown, schema: core.$ZodType<Value>, path: Path): Value {
  const { data, error, success } = core.safeParse(schema, value, REPORTING);
  if (success) return data;
  const [issue] = error.issues;
  throw issue ? problemOf(issue, path) : error;
}

/** Puts one of zod's findings into words for the person who typed the file. */
export function problemOf(issue: core.$ZodIssue, parent: Path = []): Problem {
  const path = [...parent, ...issue.path.filter((part) => typeof part !== 'symbol')];
  if (issue.code === 'invalid_union') {
    const meant = issue.errors.flat().find((inner) => inner.code !== 'invalid_type' || inner.path.length > 0);
    const inner = meant ?? issue.errors[0]?.[0];
    if (inner) return problemOf(inner, path);
  }
  if (issue.code === 'invalid_key' && issue.issues[0]) return problemOf(issue.issues[0], path);
  if (issue.code === 'unrecognized_keys') {
    const [key = ''] = issue.keys;
    return new Problem(path, `unknown key ${quoted(key)}. Remove it.`, key);
  }
  if (issue.code === 'invalid_type' && issue.expected === 'nonoptional') return new Problem(path, 'is missing.');
  const expectation = expectationOf(issue);
  if (issue.input === undefined && issue.code !== 'custom') return new Problem(path, `is missing. It ${expectation}.`);
  return new Problem(path, `${expectation}${foundText(issue.input)}.`);
}

function expectationOf(issue: core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${TYPE_NAMES[issue.expected] ?? 'something else'}`;
    case 'invalid_value':
      return `must be ${issue.values.map((value) => JSON.stringify(value)).join(' or ')}`;
    case 'too_small':
      return bound(
        issue.exact ? 'exactly' : issue.inclusive === false ? 'more than' : 'at least',
        issue.minimum,
        issue.origin,
      );
    case 'too_big':
      return bound(
        issue.exact ? 'exactly' : issue.inclusive === false ? 'less than' : 'at most',
        issue.maximum,
        issue.origin,
      );
    case 'not_multiple_of':
      return `must be a multiple of ${issue.divisor}`;
    default:
      return issue.message;
  }
}

function bound(side: string, limit: number | bigint, origin: string): string {
  if (origin === 'array') return `must list ${side} ${limit}`;
  return origin === 'string' ? `must be ${side} ${limit} characters long` : `must be ${side} ${limit}`;
}

function foundText(input: unknown): string {
  if (typeof input === 'string') return `, not ${quoted(input)}`;
  return typeof input === 'number' || typeof input === 'boolean' || input === null ? `, not ${input}` : '';
}

// Spells each key and keyword of a parsed value as the schema does. Zod then checks the rest.
// Whatever is already spelt right is passed on, not copied.
import * as core from 'zod/v4/core';
import { memoised } from '../../kernel/memo';
import { matchName, unknownName } from '../nearest';
import { checked } from './issues';
import { type Path, Problem } from './problem';
import { givenTwice } from './syntax';
import { MOST_TYPED_BYTES } from './text';

type Schema = core.$ZodType | undefined;
type Conformer = (value: unknown, path: Path) => unknown;

/** Zod gathers every mistake in a list, and a million would fill the memory. A longer list is checked item by item. */
const MOST_ITEMS_CHECKED_AT_ONCE = 50;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function conform(value: unknown, schema: Schema, path: Path): unknown {
  return schema ? conformerFor(schema)(value, path) : value;
}

const conformerFor = memoised((schema: core.$ZodType): Conformer => {
  if (schema instanceof core.$ZodPipe) return conformerFor(schema._zod.def.in);
  if (isWrapper(schema)) return conformerFor(schema._zod.def.innerType);
  if (schema instanceof core.$ZodDiscriminatedUnion) return kindConformer(schema);
  if (schema instanceof core.$ZodUnion) return unionConformer(schema._zod.def.options);
  if (schema instanceof core.$ZodArray) return listConformer(() => schema._zod.def.element);
  if (schema instanceof core.$ZodTuple) return listConformer((index) => schema._zod.def.items[index]);
  if (schema instanceof core.$ZodObject) {
    const { shape, catchall } = schema._zod.def;
    return objectConformer(Object.keys(shape), catchall instanceof core.$ZodNever, (known) =>
      known === undefined ? undefined : shape[known],
    );
  }
  if (schema instanceof core.$ZodRecord) {
    const names = keywordsOf(schema._zod.def.keyType._zod.values);
    return objectConformer(names, names.length > 0, () => schema._zod.def.valueType);
  }
  if (schema instanceof core.$ZodString && schema._zod.def.checks?.length) return shortText;
  const names = keywordsOf(schema._zod.values);
  return (value, path) => (typeof value === 'string' && names.length > 0 ? keyword(value, names, path) : value);
});

function objectConformer(names: string[], isStrict: boolean, schemaOf: (known?: string) => Schema): Conformer {
  return (object, path) => {
    if (!isObject(object)) return object;
    const entries = new Map<string, unknown>();
    let isSame = true;
    for (const typed of Object.keys(object)) {
      const given = object[typed];
      // A migration may drop a key this way.
      if (given === undefined) {
        isSame = false;
        continue;
      }
      const known = matchName(typed, names);
      if (known === undefined && isStrict) throw new Problem(path, unknownName('key', typed, names), typed);
      const key = known ?? typed;
      if (entries.has(key)) throw new Problem(path, givenTwice(key), typed);
      const value = conform(given, schemaOf(known), [...path, key]);
      entries.set(key, value);
      isSame &&= key === typed && value === given;
    }
    return isSame ? object : Object.fromEntries(entries);
  };
}

function listConformer(schemaOf: (index: number) => Schema): Conformer {
  return (list, path) => {
    if (!Array.isArray(list)) return list;
    let copy: unknown[] | undefined;
    list.forEach((given: unknown, index) => {
      const [schema, itemPath] = [schemaOf(index), [...path, index]];
      const item = conform(given, schema, itemPath);
      if (schema && list.length > MOST_ITEMS_CHECKED_AT_ONCE) checked(item, schema, itemPath);
      if (item !== given) (copy ??= list.slice())[index] = item;
    });
    return copy ?? list;
  };
}

function kindConformer({ _zod: { def, propValues } }: core.$ZodDiscriminatedUnion): Conformer {
  const { discriminator, options } = def;
  const names = keywordsOf(propValues[discriminator]);
  const byName = new Map(
    names.map((name) => [name, options.find((option) => option._zod.propValues?.[discriminator]?.has(name))]),
  );
  return (object, path) => {
    if (!isObject(object)) return object;
    const typed = object[matchName(discriminator, Object.keys(object)) ?? discriminator];
    if (typeof typed !== 'string') throw new Problem(path, `needs "${discriminator}": one of ${names.join(', ')}.`);
    return conform(object, byName.get(keyword(typed, names, [...path, discriminator])), path);
  };
}

/** Goes by the first option that is of the value's sort. */
function unionConformer(options: readonly core.$ZodType[]): Conformer {
  const forObject = options.find((option) => option instanceof core.$ZodObject || option instanceof core.$ZodUnion);
  const forList = options.find((option) => option instanceof core.$ZodArray || option instanceof core.$ZodTuple);
  const forOther = options.find((option) => option !== forObject && option !== forList);
  return (value, path) => conform(value, isObject(value) ? forObject : Array.isArray(value) ? forList : forOther, path);
}

/** Tidying a name or an id takes many times its size in memory, so one that nobody could have typed is refused first. */
function shortText(value: unknown, path: Path): unknown {
  if (typeof value === 'string' && value.length > MOST_TYPED_BYTES) throw new Problem(path, 'is far too long.');
  return value;
}

function isWrapper(
  schema: Schema,
): schema is core.$ZodOptional | core.$ZodNullable | core.$ZodDefault | core.$ZodPrefault {
  return [core.$ZodOptional, core.$ZodNullable, core.$ZodDefault, core.$ZodPrefault].some(
    (type) => schema instanceof type,
  );
}

function keywordsOf(values: ReadonlySet<unknown> | undefined): string[] {
  return [...(values ?? [])].filter((value) => typeof value === 'string');
}

function keyword(typed: string, names: string[], path: Path): string {
  const name = matchName(typed, names);
  if (name === undefined)
    throw new Problem(path, unknownName(String(path.findLast((part) => typeof part === 'string')), typed, names));
  return name;
}

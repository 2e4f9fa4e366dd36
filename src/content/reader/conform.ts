// Turns parsed JSON into a value, spelling each key and keyword as the schema does. Zod then checks the rest.
import type { Node } from 'jsonc-parser';
import * as core from 'zod/v4/core';
import { matchName, unknownName } from '../nearest';
import { quoted } from '../../kernel/words';
import { type Path, Problem } from './problem';

type Schema = core.$ZodType | undefined;

export interface Property {
  key: string;
  offset: number;
  value: Node;
}

export function propertiesOf(node: Node): Property[] {
  if (node.type !== 'object') return [];
  return (node.children ?? []).flatMap(({ children: [key, value] = [], offset }) =>
    key && value ? [{ key: String(key.value), offset, value }] : [],
  );
}

export function conform(node: Node, given: Schema, path: Path): unknown {
  const schema = narrow(node, given, path);
  if (node.type === 'object') return conformObject(node, schema, path);
  if (node.type === 'array') {
    return (node.children ?? []).map((item, index) => conform(item, itemSchema(schema, index), [...path, index]));
  }
  const value: unknown = node.value;
  const keywords = keywordsOf(schema?._zod.values);
  if (typeof value === 'string' && keywords.length > 0) return keyword(value, keywords, path);
  // State must never hold -0.
  return value === 0 ? 0 : value;
}

function conformObject(node: Node, schema: Schema, path: Path): unknown {
  const shape = schema instanceof core.$ZodObject ? schema._zod.def.shape : {};
  const isStrict = schema instanceof core.$ZodObject && schema._zod.def.catchall instanceof core.$ZodNever;
  const record = schema instanceof core.$ZodRecord ? schema._zod.def : undefined;
  const names = record ? keywordsOf(record.keyType._zod.values) : Object.keys(shape);
  const entries = new Map<string, unknown>();
  for (const { key: typed, offset, value } of propertiesOf(node)) {
    const known = matchName(typed, names);
    if (known === undefined && (isStrict || (record && names.length > 0))) {
      throw new Problem(path, unknownName('key', typed, names), offset);
    }
    const key = known ?? typed;
    if (entries.has(key)) throw new Problem(path, `the key ${quoted(key)} is given twice. Keep one.`, offset);
    entries.set(key, conform(value, record?.valueType ?? (known ? shape[known] : undefined), [...path, key]));
  }
  return Object.fromEntries(entries);
}

/** Looks through wrappers and unions, to the schema that this node is meant for. */
function narrow(node: Node, schema: Schema, path: Path): Schema {
  if (schema instanceof core.$ZodPipe) return narrow(node, schema._zod.def.in, path);
  if (isWrapper(schema)) return narrow(node, schema._zod.def.innerType, path);
  if (schema instanceof core.$ZodDiscriminatedUnion && node.type === 'object') {
    const { discriminator, options } = schema._zod.def;
    const names = keywordsOf(schema._zod.propValues[discriminator]);
    const typed: unknown = propertiesOf(node).find(({ key }) => matchName(key, [discriminator]))?.value.value;
    if (typeof typed !== 'string') throw new Problem(path, `needs "${discriminator}": one of ${names.join(', ')}.`);
    const name = keyword(typed, names, [...path, discriminator]);
    return narrow(
      node,
      options.find((option) => option._zod.propValues?.[discriminator]?.has(name)),
      path,
    );
  }
  if (schema instanceof core.$ZodUnion) {
    return narrow(
      node,
      schema._zod.def.options.find((option) => takes(option, node)),
      path,
    );
  }
  return schema;
}

function isWrapper(
  schema: Schema,
): schema is core.$ZodOptional | core.$ZodNullable | core.$ZodDefault | core.$ZodPrefault {
  return [core.$ZodOptional, core.$ZodNullable, core.$ZodDefault, core.$ZodPrefault].some(
    (type) => schema instanceof type,
  );
}

function takes(schema: core.$ZodType, node: Node): boolean {
  const isObject = schema instanceof core.$ZodObject || schema instanceof core.$ZodUnion;
  const isList = schema instanceof core.$ZodArray || schema instanceof core.$ZodTuple;
  return isObject === (node.type === 'object') && isList === (node.type === 'array');
}

function itemSchema(schema: Schema, index: number): Schema {
  if (schema instanceof core.$ZodTuple) return schema._zod.def.items[index];
  return schema instanceof core.$ZodArray ? schema._zod.def.element : undefined;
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

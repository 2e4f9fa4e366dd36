import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { JsonDocument } from '../../src/content/reader/document';
import { decodeText } from '../../src/content/reader/text';
import { idSchema, nameSchema, wholeBetween } from '../../src/kernel/fields';

const schema = z.strictObject({
  name: nameSchema,
  maxHealth: wholeBetween(0, 100),
  size: z.optional(z.enum(['small', 'very_large'])),
  gear: z.optional(z.array(z.union([idSchema, z.strictObject({ attack: z.number() })]))),
});

const utf8 = (text) => new TextEncoder().encode(text);
const read = (bytes) => new JsonDocument('a.json', decodeText({ name: 'a.json', bytes })).read(schema);
const CLEAN = '{\n"name": "Zoë",\n"maxHealth": 0,\n"size": "very_large",\n"gear": ["health_potion", {"attack": 2}]\n}';

test.each([
  ['a byte-order mark', utf8(`\uFEFF${CLEAN}`)],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16()],
  ['CRLF and blank lines', utf8(CLEAN.replaceAll('\n', '\r\n\r\n'))],
  ['comments and trailing commas', utf8(`// a\n${CLEAN.replace('}]', '},], /* b */')}`)],
  [
    'other case and stray spaces',
    utf8(
      CLEAN.replace('maxHealth', ' Max Health')
        .replace('very_large', 'VERY LARGE ')
        .replace('health_potion', ' Health_Potion'),
    ),
  ],
  ['accents as separate marks', utf8(CLEAN.normalize('NFD'))],
  ['a negative zero', utf8(CLEAN.replace(': 0', ': -0'))],
])('%s reads as the clean file does', (_, bytes) => {
  expect(read(bytes)).toEqual(JSON.parse(CLEAN));
});

test.each([
  [CLEAN.replace('maxHealth', 'maxHelth'), 'line 3, column 1: unknown key "maxHelth". Did you mean "maxHealth"?'],
  [CLEAN.replace('"size"', '"Name"'), 'line 4, column 1: the key "name" is given twice.'],
  [CLEAN.replace('"size"', '"__proto__"'), 'unknown key "__proto__"'],
  [CLEAN.replace(': 0', ': "0"'), 'line 3, maxHealth: must be a number, not "0".'],
  [CLEAN.replace(': 0', ': 101'), 'line 3, maxHealth: must be at most 100, not 101.'],
  [CLEAN.replace('very_large', 'smal'), 'line 4, size: unknown size "smal". Did you mean "small"?'],
  [CLEAN.replace(': 2', ': true'), 'line 5, gear[1].attack: must be a number, not true.'],
  [CLEAN.replace('"maxHealth": 0,', ''), 'line 1, maxHealth: is missing. It must be a number.'],
  [CLEAN.replace('Zoë', 'ë'.repeat(41)), 'line 2, name: must be 1 to 40 characters long'],
  [CLEAN.replace('0,', '0'), 'line 4, column 1: a comma is missing before this.'],
  [CLEAN.slice(0, -2), 'Was the file cut short?'],
  ['['.repeat(1_000_000), 'nested deeper than the limit of 64 levels.'],
  [' \n', 'the file is empty.'],
])('mistake %# is named with its place', (text, message) => {
  expect(() => read(utf8(text))).toThrow(message);
});

test('text in another encoding is refused, not misread', () => {
  expect(() => read(Buffer.from(CLEAN, 'latin1'))).toThrow('a.json: not UTF-8 text');
});

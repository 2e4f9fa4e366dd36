import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { unknownName } from '../../src/content/nearest';
import { JsonDocument, openLines } from '../../src/content/reader/document';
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
  ['non-breaking spaces', utf8(CLEAN.replaceAll(' ', '\u00a0').replaceAll('\n', '\n\u00a0 '))],
  ['thin and zero-width spaces', utf8(CLEAN.replaceAll('\n', '\u200b\n\u2009'))],
  ['full-width letters', utf8(CLEAN.replace('very', 'ｖｅｒｙ'))],
  ['old line ends', utf8(`// a\n${CLEAN}`.replaceAll('\n', '\r'))],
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
  [CLEAN.replace('"size"', '"n\\u0061me"'), 'line 4, column 1: the key "name" is given twice.'],
  [CLEAN.replace(': 2', ': 2,\n"attack": 2'), 'line 6, gear[1]: the key "attack" is given twice.'],
  [CLEAN.replace('"maxHealth": 0', '"Max Health": -1'), 'line 3, maxHealth: must be at least 0'],
  [CLEAN.replace(': 2', ': .5'), 'line 5, column 38: write the number .5 as 0.5.'],
  [CLEAN.replace(': 2', ': +25'), 'write the number +25 as 25.'],
  [CLEAN.replace(': 2', ': 07'), 'write the number 07 as 7.'],
  [CLEAN.replace(': 2', ': −2'), 'write the number −2 as -2.'],
  [CLEAN.replace(': 2', ': 25%'), '25% is not a plain number'],
  [CLEAN.replace(': 2', ': 1e999'), 'this number is too large.'],
  [CLEAN.replace(': 2', ': True'), 'write True in small letters: true.'],
  [CLEAN.replace('0,', '0, # why'), 'line 3, column 17: a comment starts with //, not with #.'],
  [`\`\`\`json\n${CLEAN}\n\`\`\``, 'line 1, column 1: this is a Markdown code fence.'],
  [`${CLEAN}\n\`\`\``, 'line 7, column 1: this is a Markdown code fence.'],
  [CLEAN.replace('"Zoë"', '“Zoë”'), 'line 2, column 9: this is a curly quote'],
  [CLEAN.replace('"Zoë"', '"Zoë”'), 'line 2, column 9: text has no closing straight quote'],
  [CLEAN.replaceAll('"', "'"), 'line 2, column 1: this is a single quote.'],
  [CLEAN.replace('"size"', 'size'), 'a key goes in double quotes: "size".'],
  [CLEAN.replace('"very_large"', 'small'), 'Text goes in double quotes: "small".'],
  [CLEAN.replace('Zoë', 'C:\\Zoë'), 'a backslash in text must be doubled.'],
  [CLEAN.replace('2}', '2'), 'a closing } is missing before the next ].'],
  [`[${'[],'.repeat(3_500_000)}]`, 'more than the limit of 3,500,000 lists and objects.'],
  [`[${Array.from({ length: 10_001 }, (_, key) => `{"${key}":0}`).join()}]`, 'limit of 10,000 different keys.'],
])('mistake %# is named with its place', (text, message) => {
  expect(() => read(utf8(text))).toThrow(message);
});

test('text in another encoding is refused, not misread', () => {
  expect(() => read(Buffer.from(CLEAN, 'latin1'))).toThrow('a.json: not UTF-8 text');
});

test.each([CLEAN, CLEAN.replace('ë', 'e')])('UTF-16 without its mark is told so', (text) => {
  const bytes = Buffer.from(text, 'utf16le');
  expect(() => read(bytes)).toThrow(/UTF-16 with (no|a) byte-order mark. Save it again as UTF-8/);
  expect(() => read(bytes.swap16())).toThrow(/UTF-16 with (no|a) byte-order mark. Save it again as UTF-8/);
});

test('a file is said to be cut short, wherever it was cut', () => {
  const bytes = utf8('{"a": [true, null, -1.5e+3, "ë\\n\\u00e9雪"], /* b */ "c": {}, // d\n"e": false}');
  for (let end = 1; end < bytes.length; end++) {
    expect(() => read(bytes.slice(0, end))).toThrow('cut short');
    expect(() => read(Uint8Array.of(...bytes.slice(0, end), 10))).toThrow('cut short');
  }
});

test('any JSON reads as itself, with comments and trailing commas or without', () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'binary' }), (value) => {
      const strict = JSON.stringify(value, null, 1);
      const loose = strict.replaceAll(/\n(?= *[\]}])/g, ' /* , */ ,\n').replaceAll('\n', ' // "\n');
      for (const text of [strict, loose]) expect(new JsonDocument('a', text).value).toEqual(JSON.parse(strict));
    }),
    { seed: 1 },
  );
});

test('one wrong character gives a value or a line, and never a crash', () => {
  const outcomeOf = (text) => {
    try {
      return read(utf8(text)) && 'read';
    } catch (error) {
      return error.message;
    }
  };
  for (let at = 0; at < CLEAN.length; at++) {
    for (const wrong of ['', ...'{}[]",:\\/-.0e\t\n\0\u00a0'.split('')]) {
      expect(outcomeOf(CLEAN.slice(0, at) + wrong + CLEAN.slice(at + 1))).toMatch(/^read$|^a\.json, line \d/);
    }
  }
});

test('a migrated value keeps the lines of what has not moved', () => {
  const older = new JsonDocument('a.json', CLEAN);
  expect(older.migrated({ ...older.value, size: undefined }).read(schema)).not.toHaveProperty('size');
  expect(() => older.migrated({ ...older.value, size: 'smal' }).read(schema)).toThrow('line 4, size:');
});

test.each([
  [z.object({ a: z.unknown() }), '{}', 'a: is missing.'],
  [z.array(z.int()).check(z.length(2)), '[1]', 'must list exactly 2.'],
  [z.number().check(z.gt(0)), '0', 'must be more than 0, not 0.'],
  [z.string().check(z.regex(/a/)), '"b"', 'must be something else, not "b".'],
  [z.record(idSchema, z.int()), '{"!": 1}', 'must be 1 to 64 letters, digits, _ or -, not "!".'],
])('finding %# is put in plain words', (other, text, message) => {
  expect(() => new JsonDocument('a', text).read(other)).toThrow(message);
});

test.each([
  ['{"t":0}\n// one\n// two\n/* three\nfour */ {"t":true}', 'line 5, t: must be a number'],
  ['{"t":0}, // one\n{\n"t":true\n}', 'line 3, t: must be a number'],
  ['// one\n{"t":0\n{"t":1}', 'line 2, column 7: a closing } is missing'],
  ['// one\n[{"t":0}]', 'line 2, column 1: write one object a line'],
])('mistake %# in JSON Lines is told its own line', (text, message) => {
  const lines = openLines({ name: 'a', text });
  expect(() => Array.from(lines, (line) => line.read(z.object({ t: z.int() })))).toThrow(message);
});

test('two swapped letters are one slip', () => {
  expect(unknownName('key', 'nmae', ['nose', 'name'])).toContain('Did you mean "name"?');
});

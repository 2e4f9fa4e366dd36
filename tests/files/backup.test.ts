import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { backupTexts, readBackup } from '../../src/files/backup';
import { coldwake, scratchFile } from '../cli/coldwake';

const FIXTURE = 'tests/fixtures/backups/v1.json';
const TEXT = readFileSync(FIXTURE, 'utf8');
const madeAt = '2027-01-01T00:00:00.000Z';
const RUNS = { seed: 1, numRuns: 50 };

test('whatever is written is read again, in one file or in several', () => {
  const items = fc.array(fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' }), { minLength: 1 });
  const property = fc.property(fc.record({ saves: items, packs: items }), fc.nat(500), (contents, spare) => {
    const sizes = [...contents.saves, ...contents.packs].map((item) => Buffer.byteLength(JSON.stringify(item)));
    const mostBytes = Math.max(...sizes) + spare;
    const texts = backupTexts({ madeAt, contents }, mostBytes);
    for (const text of texts) expect(Buffer.byteLength(text)).toBeLessThan(mostBytes + 200);
    const read = texts.map((text) => readBackup('b.json', text).contents);
    for (const kind of ['saves', 'packs'])
      expect(read.flatMap((part) => part[kind] ?? [])).toEqual(JSON.parse(JSON.stringify(contents[kind])));
  });
  fc.assert(property, RUNS);
});

test('a backup that is cut anywhere is said to be cut short', () => {
  const property = fc.property(fc.integer({ min: 30, max: TEXT.trimEnd().length - 1 }), (length) => {
    expect(() => readBackup('b.json', TEXT.slice(0, length))).toThrow('cut short');
  });
  fc.assert(property, RUNS);
});

test('a backup with any bit flipped is refused', () => {
  const property = fc.property(fc.nat(TEXT.trimEnd().length - 1), fc.nat(6), (at, bit) => {
    const flipped = TEXT.slice(0, at) + String.fromCharCode(TEXT.charCodeAt(at) ^ (1 << bit)) + TEXT.slice(at + 1);
    expect(() => readBackup('b.json', flipped)).toThrow(/^b.json: this /);
  });
  fc.assert(property, RUNS);
});

test.each([
  ['as it was written', TEXT],
  ['gzipped', gzipSync(TEXT)],
  ['indented, with CRLF', JSON.stringify(JSON.parse(TEXT), null, 2).replaceAll('\n', '\r\n')],
  ['as UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['larger than a typed file', backupTexts({ madeAt, contents: { saves: ['x'.repeat(6e6)] } })[0]],
])('check knows a backup %s', async (_how, bytes) => {
  const { last } = await coldwake('check --json', scratchFile('backup.json', bytes));
  expect(last).toMatchObject({ ok: true, format: 'coldwake-backup' });
});

test.each([
  [TEXT.replace('"isOn":true', '"isOn":false'), 'is damaged'],
  [TEXT.replace('"version":1', '"version":2'), 'from a newer Coldwake'],
  [TEXT.slice(0, 999), 'is cut short'],
])('check explains a bad backup (%#)', async (text, words) => {
  const { status, errors } = await coldwake('check', scratchFile('bad-backup.json', text));
  expect([status, errors.join()]).toEqual([2, expect.stringContaining(words)]);
});

test('run says what a backup is', async () => {
  expect((await coldwake('run', FIXTURE)).errors.join()).toContain('a backup is not a game');
});

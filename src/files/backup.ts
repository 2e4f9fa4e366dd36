// A backup file: what a browser holds, as a list of items for each kind of thing.
import * as z from 'zod/mini';
import { InputError } from '../content/input-error';
import { MOST_SAVED_BYTES } from '../content/reader/text';
import { hashOf } from '../kernel/hash';
import { migrated, type Migrations, newestVersion, type Stored } from './migrations';

export const BACKUP_FORMAT = 'coldwake-backup';
const MIGRATIONS: Migrations = [];
const VERSION = newestVersion(MIGRATIONS);

/** An item of this size fits in a file that can be opened, with all that goes round it. */
export const MOST_ITEM_BYTES = MOST_SAVED_BYTES - 4096;

const backupSchema = z.object({ madeAt: z.iso.datetime(), contents: z.record(z.string(), z.array(z.unknown())) });
export type Backup = z.infer<typeof backupSchema>;

export function bytesOf(item: unknown): number {
  return new Blob([JSON.stringify(item)]).size;
}

/** The text of one file, unless that would be too large to open. Then each of several is a backup by itself. */
export function backupTexts({ madeAt, contents }: Backup, mostBytes = MOST_ITEM_BYTES): string[] {
  let part: Backup['contents'] = {};
  let room = mostBytes;
  const parts = [part];
  for (const [kind, items] of Object.entries(contents)) {
    for (const item of items) {
      const bytes = bytesOf(item);
      if (bytes > mostBytes) throw new Error(`one of its ${kind} is too large for a file.`);
      if (bytes > room) {
        parts.push((part = {}));
        room = mostBytes;
      }
      (part[kind] ??= []).push(item);
      room -= bytes + 1;
    }
  }
  return parts.map((held) => {
    const text = JSON.stringify({ format: BACKUP_FORMAT, version: VERSION, madeAt, contents: held });
    // Of the text as it will be read, since JSON does not keep every value that a browser can store.
    return `${text.slice(0, -1)},"checksum":"${hashOf(JSON.parse(text))}"}\n`;
  });
}

/** Whether it calls itself one. It need not be whole to say so. */
export function isBackupText(text: string): boolean {
  return /"format"\s*:\s*"coldwake-backup"/.test(text);
}

export function readBackup(name: string, text: string): Backup {
  const refusal = (why: string) => new InputError(`${name}: ${why}`);
  if (!isBackupText(text)) throw refusal('this is not a Coldwake backup.');
  const { checksum, ...stored } = parsed(text) ?? {};
  if (Number(stored.version) > VERSION) throw refusal('this backup is from a newer Coldwake. Update to restore it.');
  if (checksum === undefined && !/"checksum".*}/s.test(text))
    throw refusal('this backup is cut short. Use another copy.');
  const backup = matches(stored, checksum) && backupSchema.safeParse(migrated(stored, MIGRATIONS)).data;
  if (!backup) throw refusal('this backup is damaged, or has been edited. Use another copy.');
  return backup;
}

function parsed(text: string): Stored | undefined {
  try {
    return z.looseObject({}).parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

function matches(stored: Stored, checksum: unknown): boolean {
  try {
    return hashOf(stored) === checksum;
  } catch {
    // Damage can make a number, such as 1e999, that has no hash.
    return false;
  }
}

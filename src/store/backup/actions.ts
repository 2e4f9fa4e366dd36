import { create } from 'zustand';
import { InputError } from '../../content/input-error';
import { unpacked } from '../../content/reader/packed';
import { decodeText, MOST_SAVED_BYTES } from '../../content/reader/text';
import { type Backup, backupTexts, readBackup } from '../../files/backup';
import { download } from '../download';
import { reasonOf } from '../reason';
import { storageTrouble } from '../saves/database';
import type { StoredKind } from './kind';
import { packs } from './packs';
import { pastRuns } from './past-runs';
import { profile } from './profile';
import { saves } from './saves';
import { settings } from './settings';
import { readFile } from '../read-file';

/** Everything that the browser holds, by its key in a backup's `contents`. */
const KINDS: Record<string, StoredKind> = { saves, pastRuns, profile, packs, settings };

export interface BackupReport {
  headline: string;
  isTrouble: boolean;
  rows: { name: string; words: string; isTrouble: boolean }[];
}

export const useBackup = create<{ isBusy: boolean; report: BackupReport | null }>(() => ({
  isBusy: false,
  report: null,
}));

let queue = Promise.resolve();

/** A kind that cannot be read does not hold up the others, and the report says that it is missing. */
export function backUp(): Promise<void> {
  return queueWithReport('No backup was made', async () => {
    const contents: Backup['contents'] = {};
    const rows = await eachKind('Not backed up', async (kind, id) => {
      const { items, summary, warnings = [] } = await kind.collect();
      contents[id] = items;
      return { words: [`${summary}.`, ...warnings].join(' '), isTrouble: warnings.length > 0 };
    });
    const isTrouble = rows.some((row) => row.isTrouble);
    if (Object.values(contents).every((items) => items.length === 0))
      return { headline: isTrouble ? 'No backup was made.' : 'There is nothing to back up yet.', isTrouble, rows };
    const texts = backupTexts({ madeAt: new Date().toISOString(), contents });
    const isSplit = texts.length > 1;
    texts.forEach((text, index) => download(isSplit ? `backup-${index + 1}-of-${texts.length}` : 'backup', [text]));
    const files = isSplit ? `${texts.length} files, as one would be too large. Keep and restore them all` : 'one file';
    return { headline: `${isTrouble ? 'Partly backed up' : 'Backed up'} to ${files}.`, isTrouble, rows };
  });
}

export function restoreFile(file: File): Promise<void> {
  return queueWithReport('Nothing was restored', async () => {
    const source = await unpacked(await readFile(file, MOST_SAVED_BYTES));
    return merge(readBackup(file.name, decodeText(source)));
  });
}

export function restore(backup: Backup): Promise<void> {
  return queueWithReport('Nothing was restored', () => merge(backup));
}

async function merge({ madeAt, contents }: Backup): Promise<BackupReport> {
  if (Object.keys(contents).some((id) => !Object.hasOwn(KINDS, id)))
    throw new InputError('this backup is from a newer Coldwake. Update to restore it.');
  const rows = await eachKind('Not restored', async (kind, id) => {
    const items = contents[id] ?? [];
    const sentences = items.length > 0 ? await kind.restore(items) : [];
    return { words: sentences.join(' ') || 'None in the backup.', isTrouble: false };
  });
  const isTrouble = rows.some((row) => row.isTrouble);
  const made = new Date(madeAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const headline = isTrouble
    ? `The backup of ${made} was not all restored. It is safe to try again.`
    : `Restored the backup of ${made}.`;
  return { headline, isTrouble, rows };
}

async function eachKind(
  failure: string,
  act: (kind: StoredKind, id: string) => Promise<{ words: string; isTrouble: boolean }>,
): Promise<BackupReport['rows']> {
  const rows: BackupReport['rows'] = [];
  for (const [id, kind] of Object.entries(KINDS)) {
    const outcome = await act(kind, id).catch((error: unknown) => ({
      words: error instanceof DOMException ? `${failure}. ${storageTrouble(error)}` : `${failure}: ${reasonOf(error)}`,
      isTrouble: true,
    }));
    rows.push({ name: kind.name, ...outcome });
  }
  return rows;
}

/** One at a time, or two restores of one file would each add its games. */
function queueWithReport(failure: string, act: () => Promise<BackupReport>): Promise<void> {
  queue = queue.then(async () => {
    useBackup.setState({ isBusy: true, report: null });
    const report = await act().catch((error: unknown) => ({
      headline: `${failure}: ${reasonOf(error)}`,
      isTrouble: true,
      rows: [],
    }));
    useBackup.setState({ isBusy: false, report });
  });
  return queue;
}

import { create } from 'zustand';
import { InputError } from '../../content/input-error';
import { decodePack } from '../../content/packs/format';
import { checkNewPack } from '../../content/packs/load';
import { type Pack, readPack } from '../../content/packs/read';
import { MOST_TYPED_BYTES, withoutFolders } from '../../content/reader/text';
import { downloadAs } from '../download';
import { deleteRecord, toStored, writeRecords, writeSwitch } from './records';
import { areCopies, type KeptPack } from './kept-packs';
import { refreshPacks, usePacks } from './packs';
import { useStore } from '../game/store';
import { readFile } from '../read-file';

const NOT_ADDED = 'That pack was not added';

/** A new pack, and the kept one whose name it has. */
interface NameClash {
  pack: Pack;
  old: KeptPack;
}

/** Given while the player is being asked whether the one replaces the other. */
export const useNameClash = create<{ asked: NameClash | null }>(() => ({ asked: null }));

/** A newer copy of a pack takes the old one's place. One that would not work changes nothing. */
export function addPack(file: File): Promise<void> {
  return changePacks(NOT_ADDED, async () => {
    const pack = readPack(await decodePack(await readFile(file, MOST_TYPED_BYTES)));
    const sameName = (await freshPacks()).filter((old) => old.pack?.id === pack.id);
    const same = sameName.find((old) => old.record?.text === pack.file.text);
    const copies = sameName.filter((old) => old.pack && areCopies(old.pack, pack));
    const old = same ?? copies.find(({ isOn }) => isOn) ?? copies[0] ?? sameName[0];
    // Many packs are called pack.json, so a file's name alone proves nothing.
    const isSure = copies.length > 0 && pack.id !== withoutFolders(file.name);
    if (!old || same || isSure) return keepPack(pack, old);
    useNameClash.setState({ asked: { pack, old } });
    return null;
  });
}

export function answerNameClash({ pack, old }: NameClash, answer: 'replace' | 'keep_both'): Promise<void> {
  useNameClash.setState({ asked: null });
  return changePacks(NOT_ADDED, async () => {
    // Another tab may have changed it while the question was up.
    const still = (await freshPacks()).find(({ key, record }) => key === old.key && record?.text === old.record?.text);
    if (answer === 'replace') return keepPack(pack, still);
    if (!still?.pack || !still.isOn || !areCopies(still.pack, pack)) return keepPack(pack);
    await keepPack(pack, undefined, still);
    await writeSwitch(still.key, false);
    return `Both are kept. They clash, so the older ${still.name} is now off.`;
  });
}

export function switchPack({ key }: KeptPack, isOn: boolean): Promise<void> {
  return changePacks('That pack was not switched', () => writeSwitch(key, isOn));
}

export function removePack({ key }: KeptPack): Promise<void> {
  return changePacks('That pack was not removed', () => deleteRecord(key));
}

/** Its file as it was added, or else its record as it is kept. */
export function exportPack({ record, stored }: KeptPack): void {
  downloadAs(record?.name ?? 'unreadable-pack.json', [record?.text ?? JSON.stringify(stored)]);
}

async function freshPacks(): Promise<KeptPack[]> {
  await refreshPacks();
  const { kept, isUnread } = usePacks.getState();
  if (!kept || isUnread) throw new InputError('the packs that are already here could not be read.');
  return kept;
}

/** Returns what the player should be told. It need not work beside the pack that is `leaving`. */
async function keepPack(pack: Pack, replaced?: KeptPack, leaving = replaced): Promise<string | null> {
  const others = usePacks.getState().active.filter((other) => other !== leaving?.pack);
  checkNewPack(pack, others);
  const stored = toStored({ ...pack.file, isOn: true, addedAt: Date.now(), switchedAt: Date.now() });
  await writeRecords([{ stored, key: replaced?.key }]);
  return replaced && replaced.record?.text !== pack.file.text ? `The new ${pack.name} has replaced the old one.` : null;
}

async function changePacks(failure: string, change: () => Promise<string | null | void>): Promise<void> {
  try {
    useStore.setState({ notice: (await change()) ?? null });
  } catch (error) {
    const reason = error instanceof InputError ? error.message : `this browser's storage is full or forbidden.`;
    useStore.setState({ notice: `${failure}: ${reason}` });
  }
  await refreshPacks();
}

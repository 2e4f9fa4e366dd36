import { InputError } from '../content/input-error';
import { decodePack } from '../content/packs/format';
import { checkPacks } from '../content/packs/load';
import { readPack } from '../content/packs/read';
import { checkSize, MOST_TYPED_BYTES } from '../content/reader/text';
import { deleteRecord, writeRecord } from './pack-records';
import type { KeptPack } from './pack-sorting';
import { refreshPacks, usePacks } from './packs';
import { useStore } from './store';

/** A newer copy of a pack takes the old one's place. One that would not work changes nothing. */
export function addPack(file: File): Promise<void> {
  return changing('That pack was not added', async () => {
    checkSize(file.name, file.size, MOST_TYPED_BYTES);
    const pack = readPack(await decodePack({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }));
    await refreshPacks();
    const { kept, active } = usePacks.getState();
    checkPacks([...active.filter(({ id }) => id !== pack.id), pack]);
    await writeRecord({ ...pack.file, isOn: true }, kept?.find((old) => old.pack?.id === pack.id)?.key);
  });
}

export function switchPack({ key, pack }: KeptPack, isOn: boolean): Promise<void> {
  return changing('That pack was not switched', async () => {
    if (pack) await writeRecord({ ...pack.file, isOn }, key);
  });
}

export function removePack({ key }: KeptPack): Promise<void> {
  return changing('That pack was not removed', () => deleteRecord(key));
}

async function changing(failure: string, change: () => Promise<void>): Promise<void> {
  try {
    await change();
    useStore.setState({ notice: null });
  } catch (error) {
    const reason = error instanceof InputError ? error.message : `this browser's storage is full or forbidden.`;
    useStore.setState({ notice: `${failure}: ${reason}` });
  }
  await refreshPacks();
}

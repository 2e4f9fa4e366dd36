import { counted } from '../../kernel/words';
import { type PackRecord, storedPacks, toStored, writeRecords } from '../packs/records';
import { areCopies, type KeptPack, openKeptPack } from '../packs/kept-packs';
import { refreshPacks } from '../packs/packs';
import { type StoredKind, tally } from './kind';

/** A pack's text is never replaced. Of two copies both are kept, and the one that was added last is used. */
export const packs: StoredKind = {
  name: 'Packs',

  async collect() {
    const items = (await storedPacks()).map(([, stored]) => stored ?? null);
    return { items, summary: counted(items.length, 'pack') };
  },

  async restore(items) {
    const here = (await storedPacks()).map(([key, stored]) => openKeptPack(key, stored));
    const theirs = items.map((stored, index) => openKeptPack(index, stored));
    const writes: { stored: unknown; key?: number }[] = [];
    const switched = (record: PackRecord, isOn: boolean, switchedAt: number) =>
      toStored({ ...record, isOn, switchedAt });

    function merge(entry: KeptPack): string {
      const { record, stored } = entry;
      const same = here.find((other) => isSame(other, entry));
      if (same) {
        if (!record || !same.record || record.isOn === same.record.isOn || record.switchedAt <= same.record.switchedAt)
          return 'already here';
        // It may be off because a copy that the backup knows nothing of is on.
        if (record.isOn && activeCopyOf(entry)) return 'already here';
        writes.push({ key: same.key, stored: switched(same.record, record.isOn, record.switchedAt) });
        return `switched ${record.isOn ? 'on' : 'off'}, as in the backup`;
      }
      const activeCopy = activeCopyOf(entry);
      if (!record?.isOn || !activeCopy?.record) {
        writes.push({ stored });
        return 'added';
      }
      if (record.addedAt > activeCopy.record.addedAt) {
        writes.push({ stored }, { key: activeCopy.key, stored: switched(activeCopy.record, false, Date.now()) });
        return 'added, with an older copy kept and switched off';
      }
      writes.push({ stored: switched(record, false, record.switchedAt) });
      return 'added but switched off, as another copy is in use here';
    }

    /** Another copy that is on here, and whose switch the backup does not speak for. */
    function activeCopyOf({ pack }: KeptPack): KeptPack | undefined {
      return here.find((other) => {
        if (!other.isOn || !other.pack || !other.record || !pack || !areCopies(other.pack, pack)) return false;
        const backedUp = theirs.find((entry) => isSame(entry, other))?.record;
        return !backedUp || backedUp.isOn || backedUp.switchedAt <= other.record.switchedAt;
      });
    }

    const outcomes = theirs.map(merge);
    await writeRecords(writes);
    await refreshPacks();
    return tally('pack', outcomes);
  },
};

function isSame(one: KeptPack, other: KeptPack): boolean {
  if (one.record && other.record) return one.record.text === other.record.text;
  return JSON.stringify(one.stored) === JSON.stringify(other.stored);
}

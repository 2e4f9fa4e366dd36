// Which of the kept packs can be used, and why the rest cannot.
import { checkPacks } from '../../content/packs/load';
import { type Pack, readPack } from '../../content/packs/read';
import { KINDS } from '../../content/packs/schema';
import { type PackRecord, readPackRecord } from './records';
import { reasonOf } from '../reason';

export interface KeptPack {
  key: number;
  /** Numbered, if an earlier pack has the same. */
  name: string;
  stored: unknown;
  /** Null if it is damaged or newer. */
  record: PackRecord | null;
  /** As the player left its switch. */
  isOn: boolean;
  /** Null if it cannot be read. */
  pack: Pack | null;
  /** Why it is left off. */
  problem: string | null;
}

export function checkKeptPacks(records: [number, unknown][]): KeptPack[] {
  const kept = records.map(([key, stored]) => openKeptPack(key, stored));
  const wanted = kept.flatMap(({ pack, isOn }) => (pack && isOn ? pack : []));
  const problems = problemsAmong(wanted);
  return kept.map((entry, index) => {
    const earlier = kept.slice(0, index).filter(({ name }) => name === entry.name).length;
    const name = earlier > 0 ? `${entry.name} (${earlier + 1})` : entry.name;
    return { ...entry, name, problem: (entry.pack && problems.get(entry.pack)) ?? entry.problem };
  });
}

/** Two packs may have one name by chance. Copies of one pack also have an entry in common, and so cannot both be on. */
export function areCopies(one: Pack, other: Pack): boolean {
  return (
    one.id === other.id &&
    KINDS.some((kind) => {
      const ids = new Set(one.lists[kind].map(({ id }) => id));
      return other.lists[kind].some(({ id }) => ids.has(id));
    })
  );
}

export function openKeptPack(key: number, stored: unknown): KeptPack {
  let record: PackRecord | null = null;
  try {
    record = readPackRecord(stored);
    const pack = readPack({ name: record.name, text: record.text });
    return { key, name: pack.name, stored, record, isOn: record.isOn, pack, problem: null };
  } catch (error) {
    return {
      key,
      name: record?.name ?? 'An unreadable pack',
      stored,
      record,
      isOn: false,
      pack: null,
      problem: reasonOf(error),
    };
  }
}

/** The older of two packs that clash stays on. One may build on a later one, so the rest are tried until none gets in. */
function problemsAmong(packs: Pack[]): Map<Pack, string> {
  const problems = new Map<Pack, string>();
  if (problemWith(packs) === null) return problems;
  const working: Pack[] = [];
  for (let before = -1; working.length > before;) {
    before = working.length;
    problems.clear();
    for (const pack of packs.filter((other) => !working.includes(other))) {
      const problem = problemWith([...working, pack]);
      if (problem === null) working.push(pack);
      else problems.set(pack, problem);
    }
  }
  return problems;
}

function problemWith(packs: Pack[]): string | null {
  try {
    checkPacks(packs);
    return null;
  } catch (error) {
    return reasonOf(error);
  }
}

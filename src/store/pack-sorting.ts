// Which of the kept packs can be used, and why the rest cannot.
import { checkPacks } from '../content/packs/load';
import { type Pack, readPack } from '../content/packs/read';
import { readRecord } from './pack-records';

export interface KeptPack {
  key: number;
  name: string;
  /** As the player left its switch. */
  isOn: boolean;
  /** Null if it cannot be read. */
  pack: Pack | null;
  /** Why it is left off. */
  problem: string | null;
}

export function sortOut(records: [number, unknown][]): KeptPack[] {
  const kept = records.map(([key, stored]) => opened(key, stored));
  const wanted = kept.flatMap(({ pack, isOn }) => (pack && isOn ? pack : []));
  const problems = problemsAmong(wanted);
  return kept.map((entry) => ({ ...entry, problem: (entry.pack && problems.get(entry.pack)) ?? entry.problem }));
}

function opened(key: number, stored: unknown): KeptPack {
  let name = 'An unreadable pack';
  try {
    const { isOn, ...file } = readRecord(stored);
    name = file.name;
    const pack = readPack(file);
    return { key, name: pack.name, isOn, pack, problem: null };
  } catch (error) {
    return { key, name, isOn: false, pack: null, problem: reasonFor(error) };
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
    return reasonFor(error);
  }
}

function reasonFor(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

// A consequence must be able to hold, and to show or do something when it does.
import { quoted } from '../../kernel/words';
import type { WrittenEvent } from '../../sims/voyage/schema';
import { unknownName } from '../nearest';
import { type Path, Problem } from '../reader/problem';
import { idsSetBy } from './event-reach';

/** Throws a `Problem`, placed under `path`. `checkText` is what the event's other texts are held to. */
export function checkConsequences(
  { consequences = [], choices }: WrittenEvent,
  path: Path,
  checkText: (text: string | undefined, path: Path) => void,
): void {
  const flags = [...new Set(idsSetBy(choices, 'flag'))];
  consequences.forEach(({ flag, epilogue, lastFight }, index) => {
    const at = [...path, 'consequences', index];
    if (!flags.includes(flag)) {
      const fix = flags.length > 0 ? unknownName('flag', flag, flags) : `Give one the effect "flag": ${quoted(flag)}.`;
      throw new Problem([...at, 'flag'], `no result of this event sets it. ${fix}`);
    }
    if (!epilogue && !lastFight) throw new Problem(at, 'does nothing. Give it an "epilogue" or a "lastFight".');
    checkText(epilogue, [...at, 'epilogue']);
    if (!lastFight) return;
    const { text, ...changes } = lastFight;
    checkText(text, [...at, 'lastFight', 'text']);
    if (!Object.values(changes).some(Boolean))
      throw new Problem([...at, 'lastFight'], 'changes nothing. Add a change, such as "holdsSurge" or "weakRoom".');
  });
}

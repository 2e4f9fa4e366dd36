// Which of two saves is the newer is told from their play, since two machines' clocks prove nothing.
import { InputError } from '../../content/input-error';
import type { Stored } from '../../files/migrations';
import type { GameRun } from '../../games/game';
import { canonicalJson } from '../../kernel/hash';
import { entriesOf } from '../../kernel/log';
import { openRecord } from '../saves/open-record';

/** Null if it does not open. */
export async function openRun(stored: Stored): Promise<GameRun | null> {
  const opened = await openRecord(stored);
  return opened instanceof InputError ? null : opened.run;
}

/** Whether the later is the same game as the earlier, at that moment or played on from it. */
export function goesOnFrom(later: GameRun, earlier: GameRun): boolean {
  if (later.seed !== earlier.seed || later.t < earlier.t) return false;
  if (JSON.stringify(later.game.recipe) !== JSON.stringify(earlier.game.recipe)) return false;
  const [played, start] = [entriesOf(later.commands), entriesOf(earlier.commands)];
  const next = played[start.length];
  return (!next || next.t >= earlier.t) && canonicalJson(played.slice(0, start.length)) === canonicalJson(start);
}

import type { Status } from '../../../../../kernel/contract';
import type { Side } from '../../../../../sims/ship/schema';
import type { FightSummary } from '../../../../../sims/ship/view/summary';

export type Fate = 'wrecked' | 'gone' | 'dark';

/** What the end of the fight has done to a ship; null while it flies on. */
export function fateOf({ summary, status }: { summary: FightSummary; status: Status }, side: Side): Fate | null {
  if (summary[side].hull === 0) return 'wrecked';
  const befallen: Side = status === 'defeat' || status === 'fled' ? 'player' : 'enemy';
  if (side !== befallen || summary.ending === null || summary.ending === 'destroyed') return null;
  return summary.ending === 'jumped' || summary.ending === 'stalemate' ? 'gone' : 'dark';
}

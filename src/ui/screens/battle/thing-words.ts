import { counted } from '../../../kernel/words';
import type { Cell, Deed } from '../../../sims/battle/schema';
import type { BattleSummary } from '../../../sims/battle/summary';
import { blowsLeft, doorBlowsIn, thingMarked } from '../../../sims/battle/preview';
import { CANISTER, type Thing, THINGS } from '../../../sims/battle/things/table';

export const DEED_WORDS: Record<Deed, { title: string; done: string }> = {
  burst: { title: 'Burst canister', done: 'bursts a canister' },
  shut: { title: 'Shut door', done: 'shuts a door' },
  open: { title: 'Open door', done: 'opens a door' },
  force: { title: 'Force door', done: 'batters a door' },
  wreck: { title: 'Sabotage', done: 'tears at a console' },
};

const RULES: Record<Thing, (blows: number, summary: BattleSummary) => string> = {
  airlock: () => 'whoever is pushed into it is lost',
  canister: () => `bursts for ${CANISTER.damage} ${CANISTER.type} to all beside it`,
  open_door: (_, summary) => `shut, it holds the enemy for ${counted(doorBlowsIn(summary), 'blow')}`,
  shut_door: (blows) => `stops shots, and the enemy for ${counted(blows, 'blow')}`,
  console: (blows) => (blows > 0 ? `${counted(blows, 'blow')} from wrecked` : 'wrecked'),
};

/** What is in this cell and what it does, if it is a thing. */
export function thingWords(summary: BattleSummary, [x, y]: Cell): string | undefined {
  const mark = summary.map[y]?.[x] ?? '';
  const thing = thingMarked(mark);
  return thing && `${THINGS[thing].name}: ${RULES[thing](blowsLeft(mark), summary)}`;
}

import { itemAt } from '../../../kernel/lists';
import { hereIndex, jumpsToExit } from './chart';
import { nextStream } from './place';
import type { Voyage, VoyageContext } from '../schema';

/** A quest ends at least this many jumps further on. */
const JUMPS_AHEAD = 2;

/** Marks a beacon ahead, and returns true. With none to spare, the quest waits for the next sector. */
export function markQuest(voyage: Voyage, quest: string, context: VoyageContext): boolean {
  const { chart } = voyage;
  const jumps = jumpsToExit(chart);
  const farthest = itemAt(jumps, hereIndex(chart)) - JUMPS_AHEAD;
  const free = chart.beacons.filter(
    ({ kind, quest: other, captain }, index) =>
      (kind === 'plain' || kind === 'hostile') &&
      other === null &&
      !captain &&
      itemAt(jumps, index) <= farthest &&
      !chart.trail.includes(index),
  );
  if (free.length > 0) Object.assign(nextStream(voyage, context).pick(free), { kind: 'plain', quest });
  else voyage.quests.push(quest);
  return free.length > 0;
}

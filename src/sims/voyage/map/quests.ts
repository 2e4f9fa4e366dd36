// Where a quest's next step waits, and what becomes of one that the ship passes by.
import { itemAt } from '../../../kernel/lists';
import { byId } from '../store/catalogue';
import { hereIndex, jumpsToExit } from './chart';
import { nextStream, note } from './place';
import { sectorsAhead } from './tree';
import type { ReportLine, Voyage, VoyageContext, WrittenEvent } from '../schema';

/** A quest ends at least this many jumps further on. */
const JUMPS_AHEAD = 2;

/** Marks a beacon ahead, or keeps the quest for a later sector. Says which. */
export function markQuest(voyage: Voyage, quest: string, context: VoyageContext): ReportLine {
  const step = byId(context.setup.stories, quest);
  const isDue = !step.storyline || voyage.chart.onward.length === 0;
  if (isDue && markBeacon(voyage, step, context)) return mapLine('A beacon is marked.');
  if (!liesAhead(voyage, step)) return mapLine('It lies too far off your course to follow.', true);
  voyage.quests.push(quest);
  const homes = step.sectors.map((id) => byId(context.setup.sectors, id).name);
  return mapLine(`It lies in ${homes.join(' or ') || 'the next sector'}.`);
}

/** On entering a sector. `passed` are the quests whose beacons were left behind. Says what became of each. */
export function carryQuests(voyage: Voyage, passed: string[], context: VoyageContext): ReportLine[] {
  return [...passed, ...voyage.quests.splice(0)].flatMap((quest) => {
    const step = byId(context.setup.stories, quest);
    const name = step.storyline ?? step.name;
    const wasPassed = passed.includes(quest);
    if (step.storyline || !wasPassed) {
      if (markBeacon(voyage, step, context)) return wasPassed ? mapLine(`${name} has moved to this sector.`) : [];
      if (liesAhead(voyage, step)) {
        voyage.quests.push(quest);
        return [];
      }
    }
    note(voyage, `Left behind: ${name}.`);
    return mapLine(`${name} is left behind.`, true);
  });
}

export function mapLine(text: string, isLoss = false): ReportLine {
  return { about: 'map', text, isLoss };
}

export function belongsIn({ sectors }: WrittenEvent, sector: string): boolean {
  return sectors.length === 0 || sectors.includes(sector);
}

function liesAhead(voyage: Voyage, step: WrittenEvent): boolean {
  return sectorsAhead(voyage).some((ids) => ids.some((id) => belongsIn(step, id)));
}

function markBeacon(voyage: Voyage, step: WrittenEvent, context: VoyageContext): boolean {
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
  if (free.length === 0 || !belongsIn(step, chart.sector)) return false;
  Object.assign(nextStream(voyage, context).pick(free), { kind: 'plain', quest: step.id });
  return true;
}

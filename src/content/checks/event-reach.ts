// Which events can ever happen, and how soon, by following flags and quests from the start of a voyage.
import { range } from '../../kernel/lists';
import { PROLOGUE_FLAGS } from '../../sims/voyage/prologue';
import { type Choice, type Sector, SECTORS_IN_A_VOYAGE, type WrittenEvent } from '../../sims/voyage/schema';
import { startsQuest, referencesOf } from '../../sims/voyage/events/play';
import { needReferences } from '../../sims/voyage/events/needs/table';
import type { Reference } from '../../sims/voyage/events/references';

const NUMBERS = range(SECTORS_IN_A_VOYAGE).map((index) => index + 1);

/** Sectors go by their number in the voyage, and `Infinity` is never. */
export interface Reach {
  /** The first sector in which a flag can be set, by anything but this event, which comes only once. */
  flagFrom(flag: string, event: WrittenEvent): number;
  /** The sectors in which an event can happen. */
  numbersFor(event: WrittenEvent): number[];
}

export function eventReach({ events, sectors }: { events: WrittenEvent[]; sectors: Sector[] }): Reach {
  /** For each flag, the first sector in which each event can set it. */
  const setters = new Map(PROLOGUE_FLAGS.map((flag) => [flag, new Map<WrittenEvent | null, number>([[null, 1]])]));
  const markedFrom = new Map<string, number>();

  const flagFrom = (flag: string | undefined, event: WrittenEvent) => {
    if (flag === undefined) return 1;
    // They are found in the order of their sectors.
    for (const [setter, number] of setters.get(flag) ?? []) if (setter !== event) return number;
    return Infinity;
  };
  // A hidden sector can come only after the one in which its flag is set.
  const openPlacesFor = (event: WrittenEvent) =>
    placesFor(
      event,
      sectors.map((sector) =>
        sector.flag
          ? { ...sector, numbers: sector.numbers.filter((number) => number > flagFrom(sector.flag, event)) }
          : sector,
      ),
    );
  const dueFrom = ({ id, storyline }: WrittenEvent) => (markedFrom.get(id) ?? Infinity) + (storyline ? 1 : 0);
  const numbersFor = (event: WrittenEvent) =>
    event.where === 'quest'
      ? openPlacesFor(event).filter((number) => number >= dueFrom(event))
      : openPlacesFor(event).filter((number) => number >= flagFrom(event.flag, event));

  /** Whom to look at again once a flag is set, or a quest marked. */
  const waiting = new Map<string, WrittenEvent[]>();
  for (const event of events) {
    for (const id of [event.id, event.flag, ...event.choices.flatMap(flagsNeededBy).map((flag) => flag.id)])
      if (id !== undefined)
        waiting
          .set(id, waiting.get(id) ?? [])
          .get(id)
          ?.push(event);
  }
  for (const number of NUMBERS) {
    const queue = [...events];
    for (const event of queue) {
      if (!numbersFor(event).includes(number)) continue;
      const open = event.choices.filter((choice) =>
        flagsNeededBy(choice).every(({ id }) => flagFrom(id, event) <= number),
      );
      for (const flag of idsSetBy(open, 'flag')) {
        const known = setters.get(flag) ?? new Map<WrittenEvent | null, number>();
        // With two, every event has one other than itself.
        if (known.size >= 2 || known.has(event)) continue;
        setters.set(flag, known.set(event, number));
        queue.push(...(waiting.get(flag) ?? []));
      }
      for (const quest of idsSetBy(open, 'quest')) {
        if (markedFrom.has(quest)) continue;
        markedFrom.set(quest, number);
        queue.push(...(waiting.get(quest) ?? []));
      }
    }
  }
  return { flagFrom, numbersFor };
}

/** The sectors in which an event could be drawn, were its flag set. */
export function placesFor(event: WrittenEvent, sectors: Sector[]): number[] {
  const homes = homesOf(event, sectors).filter(
    ({ beacons }) => (event.where !== 'distress' && event.where !== 'hostile') || beacons[event.where] > 0,
  );
  const mustLeaveTime = event.where !== 'quest' && startsQuest(event);
  const last = Math.min(event.latest ?? Infinity, SECTORS_IN_A_VOYAGE - Number(mustLeaveTime));
  return NUMBERS.filter(
    (number) => number >= event.earliest && number <= last && homes.some(({ numbers }) => numbers.includes(number)),
  );
}

export function homesOf(event: WrittenEvent, sectors: Sector[]): Sector[] {
  return sectors.filter(({ id }) => event.sectors.length === 0 || event.sectors.includes(id));
}

/** The flags that these choices can set, or the quests that they can mark. */
export function idsSetBy(choices: Choice[], kind: 'flag' | 'quest'): string[] {
  return choices.flatMap(referencesOf).flatMap(({ to, id }) => (to === kind ? id : []));
}

export function flagsNeededBy({ needs }: Choice): Required<Reference>[] {
  return needReferences(needs).filter(({ to }) => to === 'flag');
}

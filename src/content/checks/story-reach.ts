// Which events can ever happen, and how soon, by following flags and quests from the start of a voyage.
import { range } from '../../kernel/lists';
import { PROLOGUE_FLAGS } from '../../sims/voyage/prologue';
import { type Choice, type EventEffects, type Sector, SECTORS_IN_A_VOYAGE, type Story } from '../../sims/voyage/schema';
import { startsQuest } from '../../sims/voyage/events/stories';

const NUMBERS = range(SECTORS_IN_A_VOYAGE).map((index) => index + 1);

/** Sectors go by their number in the voyage, and `Infinity` is never. */
export interface Reach {
  /** The first sector in which a flag can be set, by anything but this event, which comes only once. */
  flagFrom(flag: string, story: Story): number;
  /** The sectors in which an event can happen. */
  numbersFor(story: Story): number[];
}

export function storyReach({ events, sectors }: { events: Story[]; sectors: Sector[] }): Reach {
  /** For each flag, the first sector in which each event can set it. */
  const setters = new Map(PROLOGUE_FLAGS.map((flag) => [flag, new Map<Story | null, number>([[null, 1]])]));
  const markedFrom = new Map<string, number>();

  const flagFrom = (flag: string | undefined, story: Story) => {
    if (flag === undefined) return 1;
    // They are found in the order of their sectors.
    for (const [setter, number] of setters.get(flag) ?? []) if (setter !== story) return number;
    return Infinity;
  };
  const numbersFor = (story: Story) =>
    story.where === 'quest'
      ? NUMBERS.filter((number) => number >= (markedFrom.get(story.id) ?? Infinity))
      : placesFor(story, sectors).filter((number) => number >= flagFrom(story.flag, story));

  /** Whom to look at again once a flag is set, or a quest marked. */
  const waiting = new Map<string, Story[]>();
  for (const story of events) {
    for (const id of [story.id, story.flag, ...story.choices.map(({ needs }) => needs?.flag)])
      if (id !== undefined)
        waiting
          .set(id, waiting.get(id) ?? [])
          .get(id)
          ?.push(story);
  }
  for (const number of NUMBERS) {
    const queue = [...events];
    for (const story of queue) {
      if (!numbersFor(story).includes(number)) continue;
      const open = story.choices.filter(({ needs }) => flagFrom(needs?.flag, story) <= number);
      for (const { flag, quest } of open.flatMap(effectsOf)) {
        if (flag !== undefined) {
          const known = setters.get(flag) ?? new Map<Story | null, number>();
          // With two, every event has one other than itself.
          if (known.size < 2 && !known.has(story)) {
            setters.set(flag, known.set(story, number));
            queue.push(...(waiting.get(flag) ?? []));
          }
        }
        if (quest !== undefined && !markedFrom.has(quest)) {
          markedFrom.set(quest, number);
          queue.push(...(waiting.get(quest) ?? []));
        }
      }
    }
  }
  return { flagFrom, numbersFor };
}

/** The sectors in which an event could be drawn, were its flag set. */
export function placesFor(story: Story, sectors: Sector[]): number[] {
  const homes = homesOf(story, sectors).filter(({ beacons }) => story.where !== 'distress' || beacons.distress > 0);
  const last = SECTORS_IN_A_VOYAGE - Number(startsQuest(story));
  return NUMBERS.filter(
    (number) => number >= story.earliest && number <= last && homes.some(({ numbers }) => numbers.includes(number)),
  );
}

export function homesOf(story: Story, sectors: Sector[]): Sector[] {
  return sectors.filter(({ id }) => story.sectors.length === 0 || story.sectors.includes(id));
}

export function effectsOf({ results }: Choice): EventEffects[] {
  return results.flatMap(({ effects, then }) => (then?.prize ? [effects, then.prize.effects] : [effects]));
}

// How dangerous a derelict is for each team that could be sent, and which of them to propose.
import { bestOf, itemAt, range, sumOf } from '../../../kernel/lists';
import { Random } from '../../../kernel/random';
import type { Fighter } from '../../battle/schema';
import { crewEncounter, drawEncounter } from '../../battle/setup/encounters';
import { ratingOf } from '../../derelict/rating';
import { MOST } from '../limits';
import type { SceneOf, Voyage, VoyageSetup } from '../schema';
import type { DangerWord, TeamOption } from '../view/summary';
import { asFighter } from './away';

export const DANGER_WORDS: DangerWord[] = ['easy', 'fair', 'risky', 'deadly'];
/** The rating at which each word after the first begins. The balance table checks them against what follows. */
const WORDS_FROM = [0.3, 0.62, 1.35];
/** A derelict is judged by this many usual groups of guards, so that the briefing gives away nothing of this one. */
const SAMPLES = 8;

/** Every team that could be sent, each in the order of the crew. */
export function teamsFor(voyage: Voyage, { depth }: SceneOf<'muster'>, setup: VoyageSetup): TeamOption[] {
  const crew = voyage.crew.map((member) => asFighter(member, setup));
  const guards = usualGuards(depth, setup);
  return groupsOf(crew, MOST.team).map((team) => {
    const rating = sumOf(guards, (group) => ratingOf(group, team)) / guards.length;
    const danger = itemAt(DANGER_WORDS, WORDS_FROM.filter((from) => rating >= from).length);
    return { crew: team.map(({ id }) => id), rating, danger };
  });
}

/** The strongest. One stays out of a derelict, unless that would make the danger worse. */
export function proposedOf(teams: TeamOption[], { crew }: Voyage, { mission }: SceneOf<'muster'>): string[] {
  const strongestOf = (size: number) =>
    bestOf(
      teams.filter((team) => team.crew.length === Math.min(size, MOST.team)),
      ({ rating }) => -rating,
    );
  const [fullest, cautious] = [strongestOf(crew.length), strongestOf(crew.length - 1)];
  const canSpareOne = mission === 'derelict' && cautious?.danger === fullest?.danger;
  return [...((canSpareOne ? cautious : fullest)?.crew ?? [])];
}

/** The team with exactly these in it. */
export function findTeam(teams: TeamOption[], ids: string[]): TeamOption | undefined {
  return teams.find(({ crew }) => crew.length === ids.length && ids.every((id) => crew.includes(id)));
}

function groupsOf<Item>(items: Item[], most: number): Item[][] {
  const groups: Item[][] = [[]];
  for (const item of items) groups.push(...groups.flatMap((group) => (group.length < most ? [[...group, item]] : [])));
  return groups.slice(1);
}

function usualGuards(depth: number, { monsters }: VoyageSetup): Fighter[][] {
  const encounter = { ...crewEncounter(depth, MOST.team), least: 1 };
  return range(SAMPLES).map((index) => drawEncounter(monsters, encounter, Random.fromSeed(`sample/${index}`)));
}

// How dangerous a mission is for each team that could be sent, and which of them to propose.
import { bestOf, itemAt, range, sumOf } from '../../../kernel/lists';
import { Random } from '../../../kernel/random';
import type { Fighter } from '../../battle/schema';
import { crewEncounter, drawEncounter } from '../../battle/setup/encounters';
import { ratingOf } from '../../derelict/rating';
import { MOST } from '../limits';
import type { SceneOf, Voyage, VoyageSetup } from '../schema';
import { byId } from '../store/catalogue';
import { asFighter } from './away';
import { STOCKED_FOR } from './derelicts';

export const DANGER_WORDS = ['easy', 'fair', 'risky', 'deadly'] as const;
export type DangerWord = (typeof DANGER_WORDS)[number];

/** The rating at which each word after the first begins. The balance table checks them against what follows. */
const WORDS_FROM = { derelict: [0.27, 0.55, 1.2], boarding: [0.25, 0.5, 0.9] };
/** A mission is judged by this many others like it, so that the briefing gives away nothing of this one. */
const SAMPLES = 8;

export interface TeamOption {
  crew: string[];
  /** Against the usual vault or boarding party of this depth. Matched sides are 1. */
  rating: number;
  danger: DangerWord;
}

/** Every team that could be sent, each in the order of the crew. */
export function teamsFor(voyage: Voyage, scene: SceneOf<'muster'>, setup: VoyageSetup): TeamOption[] {
  const crew = voyage.crew.map((member) => asFighter(member, setup));
  const foesBySize = range(MOST.team).map((fewer) => usualFoes(scene, fewer + 1, setup));
  return groupsOf(crew, MOST.team).map((team) => {
    const foes = itemAt(foesBySize, team.length - 1);
    const rating = sumOf(foes, (group) => ratingOf(group, team)) / foes.length;
    const danger = itemAt(DANGER_WORDS, WORDS_FROM[scene.mission].filter((from) => rating >= from).length);
    return { crew: team.map(({ id }) => id), rating, danger };
  });
}

/** The strongest of the largest. One stays with the ship, unless that would make the danger worse. */
export function proposedOf(teams: TeamOption[], { crew }: Voyage): TeamOption {
  const strongestOf = (size: number) =>
    bestOf(
      teams.filter((team) => team.crew.length === Math.min(size, MOST.team)),
      ({ rating }) => -rating,
    );
  const [fullest, cautious] = [strongestOf(crew.length), strongestOf(crew.length - 1)];
  if (!fullest) throw new Error('A voyage with no crew has ended.');
  const rankOf = ({ danger }: TeamOption) => DANGER_WORDS.indexOf(danger);
  return cautious && rankOf(cautious) <= rankOf(fullest) ? cautious : fullest;
}

function groupsOf<Item>(items: Item[], most: number): Item[][] {
  const groups: Item[][] = [[]];
  for (const item of items) groups.push(...groups.flatMap((group) => (group.length < most ? [[...group, item]] : [])));
  return groups.slice(1);
}

/** Boarders come in numbers to match the defenders. */
function usualFoes(
  { mission, depth, foes }: SceneOf<'muster'>,
  teamSize: number,
  { monsters }: VoyageSetup,
): Fighter[][] {
  const cast = foes?.map(({ monster }) => ({ ...byId(monsters, monster), depth })) ?? monsters;
  const encounter = {
    ...crewEncounter(depth, mission === 'derelict' ? STOCKED_FOR : teamSize),
    least: 1,
    most: 2 * MOST.team + 1,
  };
  return range(SAMPLES).map((index) => drawEncounter(cast, encounter, Random.fromSeed(`sample/${index}`)));
}

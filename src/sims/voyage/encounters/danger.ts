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

export const DANGER_WORDS = ['easy', 'fair', 'risky', 'deadly'] as const;
export type DangerWord = (typeof DANGER_WORDS)[number];

/** The rating at which each word after the first begins. The balance table checks them against what follows. */
const WORDS_FROM = { derelict: [0.25, 0.5, 0.9], boarding: [0.25, 0.5, 0.9] };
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

/** The strongest. One stays with the ship if the rest can spare them, or if all of them might not come back. */
export function proposedOf(teams: TeamOption[], { crew }: Voyage): TeamOption {
  const strongestOf = (options: TeamOption[]) => bestOf(options, ({ rating }) => -rating);
  const strongest = strongestOf(teams);
  if (!strongest) throw new Error('A voyage with no crew has ended.');
  const cautious = strongestOf(teams.filter((team) => team.crew.length < crew.length));
  return cautious && (cautious.danger === 'easy' || strongest.danger === 'deadly') ? cautious : strongest;
}

function groupsOf<Item>(items: Item[], most: number): Item[][] {
  const groups: Item[][] = [[]];
  for (const item of items) groups.push(...groups.flatMap((group) => (group.length < most ? [[...group, item]] : [])));
  return groups.slice(1);
}

/** Both kinds of mission are stocked for the depth, and for how many come. */
function usualFoes({ depth, foes }: SceneOf<'muster'>, teamSize: number, { monsters }: VoyageSetup): Fighter[][] {
  const cast = foes?.map(({ monster }) => ({ ...byId(monsters, monster), depth })) ?? monsters;
  const encounter = { ...crewEncounter(depth, teamSize), least: 1 };
  return range(SAMPLES).map((index) => drawEncounter(cast, encounter, Random.fromSeed(`sample/${index}`)));
}

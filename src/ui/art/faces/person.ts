// Who someone is, and the colours that their face and their figure share.
import { Random } from '../../../kernel/random';
import type { Dress, Mood } from '../../../sims/crew/looks';
import type { Species } from '../../../sims/ship/schema';
import { PALETTE } from '../../theme/palette';
import { blend } from '../creatures/anatomy';
import { CAPTAIN_LIKENESSES } from './captain-likenesses';
import { genderOf } from './gender';
import { HERO_NAMES, type Likeness, LIKENESSES } from './likenesses';

export interface Person extends Pick<Species, 'body' | 'skin'> {
  /** Their name, which goes with them to every screen and into every save. Or the id of a hero's or captain's portrait. */
  seed: string;
  /** Without one they wear a ship's uniform. */
  dress?: Dress;
  mood?: Mood;
  /** In place of their own colour, such as for an enemy. */
  suit?: string;
}

export interface Colouring {
  skin: string;
  /** For those who have none: crystals, eyes, lamps or the tips of a flame. */
  hair: string;
  suit: string;
  isOld: boolean;
  isBald: boolean;
}

/** The human species' own `skin`, which stands for every natural tone. */
export const ANY_SKIN = '#eef4fb';
const SKINS = ['#f6d3b8', '#f0c4a4', '#e0a884', '#d6a273', '#c58c62', '#a06a46', '#8a5638', '#6c422c'];
const GREYS = ['#cfd4de', '#f0eee8', '#9aa0ac'];
const HAIRS: Record<Person['body'], string[]> = {
  human: ['#241a1e', '#241a1e', '#3d2820', '#5b3623', '#8a4a26', '#c4562c', '#e0b75e', '#2c3358', '#a83a62'],
  stone: ['#6fe0c8', '#b79bff', '#ffb347', '#ff7d8e', '#7cc4ff'],
  insect: ['#ff9a3c', '#d0569e', '#e2503f', '#58b8f0', '#8a5cd8', '#f0d040'],
  machine: ['#5fd4ff', '#7cf0a8', '#ffb347', '#ff7d8e', '#c9b0ff'],
  wisp: ['#2a5fe0', '#8a4fe0', '#18b890', '#e060b8', '#2a9fe0'],
};
/** One of a species leans from its `skin` towards one of these. */
const LEANINGS: Record<Person['body'], string[]> = {
  human: ['#e8d8c8', '#7a5848'],
  stone: ['#6f86b0', '#c8683c', '#3c3844', '#f4ecdc', '#6a8a6a'],
  insect: ['#20b0a0', '#f0c030', '#386828', '#e8f4c0', '#c07038'],
  machine: ['#d8502c', '#80b0ff', '#20a8a0', '#ffc838', '#e8f0ff'],
  wisp: ['#d070ff', '#60ff90', '#40d8ff', '#ff88c0', '#5080ff'],
};
const MOST_LEANING = 0.6;
const SUITS = [
  PALETTE.ion,
  PALETTE.power,
  PALETTE.warn,
  PALETTE.ours,
  '#ff9ecb',
  '#c8e86a',
  '#7f9bff',
  '#e3edf8',
  '#3fd0c0',
  '#e07be8',
  '#d8b890',
];
const OLD_TITLES = /^(The )?(Old|Elder|Gran\w*|Mother|Father|Aunt\w*|Uncle|Widow|Mrs|Professor|Abb(ot|ess)|Admiral)\b/;

/** Each part of a face has a stream of its own, so that a hat changes nothing under it. */
export function diceFor({ body, seed }: Person, part: string): Random {
  return Random.fromSeed(`${part}/${body}/${seed}`);
}

const PORTRAITS = new Map<string, Likeness>(Object.entries({ ...LIKENESSES, ...CAPTAIN_LIKENESSES }));

/** Heroes and named captains are drawn by hand. */
export function likenessOf({ body, seed }: Person): Likeness | undefined {
  if (body !== 'human') return undefined;
  return PORTRAITS.get(HERO_NAMES.get(seed) ?? seed);
}

export function colouringOf(person: Person): Colouring {
  const { body, seed } = person;
  const likeness = likenessOf(person);
  if (likeness) {
    const { skin, hair = skin, accent } = likeness;
    return { skin, hair, suit: person.suit ?? accent, isOld: false, isBald: false };
  }
  const dice = diceFor(person, 'colours');
  const isOld = dice.chance(14) || OLD_TITLES.test(seed);
  const leaning = blend(person.skin, dice.pick(LEANINGS[body]), (0.5 + dice.next() * 0.5) * MOST_LEANING);
  return {
    skin: body === 'human' && person.skin === ANY_SKIN ? dice.pick(SKINS) : leaning,
    hair: dice.pick(body === 'human' && isOld ? GREYS : HAIRS[body]),
    suit: person.suit ?? diceFor(person, 'suits').pick(SUITS),
    isOld,
    isBald: genderOf(seed) === 'man' && dice.chance(isOld ? 40 : 8),
  };
}

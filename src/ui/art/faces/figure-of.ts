// A figure seen from above takes its colours from its face.
import type { Look } from '../../../sims/battle/schema/content';
import { SPECIES_BODIES } from '../../../sims/ship/schema';
import { type Appearance, type CreatureLook, lookOf } from '../creatures/paint-creature';
import type { Figure } from '../figures';
import { colouringOf, type Person } from './person';

const MOST_REMEMBERED = 300;
/** Figures are asked for in every frame. */
const figures = new Map<string, Figure & { suit: string }>();

export function figureOf(person: Person): Figure & { suit: string } {
  const key = `${person.body} ${person.skin} ${person.suit} ${person.seed}`;
  const known = figures.get(key);
  if (known) return known;
  if (figures.size >= MOST_REMEMBERED) figures.clear();
  const { skin, hair, suit, isBald } = colouringOf(person);
  const figure = { body: person.body, skin, hair: isBald && person.body === 'human' ? skin : hair, suit };
  figures.set(key, figure);
  return figure;
}

export interface NamedUnit extends Appearance {
  name: string;
  troops?: unknown;
}

/** Null for a monster. The player's people wear their own colour, unless they lead a battalion under its banner. */
export function personOf({ name, look, side, troops }: NamedUnit): Person | null {
  if (!look || !isPerson(look.body)) return null;
  const suit = side === 'player' && !troops ? undefined : look.accent;
  return { body: look.body, skin: look.skin, seed: name, suit };
}

export function unitLookOf(unit: NamedUnit): CreatureLook {
  const person = personOf(unit);
  if (!person) return lookOf(unit);
  const { suit, ...figure } = figureOf(person);
  return { ...figure, accent: suit };
}

function isPerson(body: Look['body']): body is Person['body'] {
  return SPECIES_BODIES.some((other) => other === body);
}

// The options that say who sets out on a voyage.
import * as z from 'zod/mini';
import { InputError } from '../../content/input-error';
import { lookUp } from '../../content/lookup';
import { MOST_NAME_CHARACTERS, nameSchema } from '../../kernel/fields';
import { quoted } from '../../kernel/words';
import type { ShipSpec, Species } from '../../sims/ship/schema';
import { MOST } from '../../sims/voyage/limits';
import { CAPTIVES, PROLOGUE_FLAGS } from '../../sims/voyage/prologue';
import { readChoice } from '../options';

type Crew = ShipSpec['crew'];

const SCHOLAR = { id: 'marek', name: 'Marek' };

/** `text` is names between commas, or a JSON array of them. A blank one keeps the ship's own. */
export function renamed(crew: Crew, text: string): Crew {
  const names = text.startsWith('[') ? readJsonNames(text) : text.split(',');
  if (names.length > crew.length)
    throw new InputError(`option crew gives ${names.length} names, and this ship has a crew of ${crew.length}.`);
  return crew.map((member, index) => {
    const given = names[index]?.trim();
    const { data: name } = nameSchema.safeParse(given || member.name);
    if (name) return { ...member, name };
    throw new InputError(`option crew: ${quoted(given ?? '')} is longer than ${MOST_NAME_CHARACTERS} characters.`);
  });
}

function readJsonNames(text: string): string[] {
  try {
    return z.array(z.string()).parse(JSON.parse(text));
  } catch {
    throw new InputError(`option crew must be names between commas, or a JSON array of them, not ${quoted(text)}.`);
  }
}

/** How the prologue ended: `played`, or what became of each captive. */
export function readPrologue(text: string): string[] {
  const flags = text === '' ? [] : text.split(',').map((flag) => readChoice('prologue', flag, PROLOGUE_FLAGS));
  const twice = CAPTIVES.find(({ id }) => flags.filter((flag) => flag.startsWith(id)).length > 1);
  if (twice) throw new InputError(`option prologue gives ${twice.name} two fates. Keep one.`);
  return flags;
}

/** After the prologue, its scholar comes along, and so does any captive who was recruited. */
export function withHeroes(crew: Crew, flags: string[], known: Species[]): Crew {
  if (flags.length === 0) return crew;
  const species = lookUp(known, 'human', 'species', []);
  const heroes = [SCHOLAR, ...CAPTIVES.filter(({ id }) => flags.includes(`${id}_recruited`))];
  const newcomers = heroes.filter(({ id }) => !crew.some((member) => member.id === id));
  return [...crew, ...newcomers.map((hero) => ({ ...hero, species, room: 'pilot' }))].slice(0, MOST.crew);
}

// Every need that can keep a choice closed: the right crew, system or gear.
import * as z from 'zod/mini';
import { idSchema, wholeBetween } from '../../../../kernel/fields';
import { systemIdSchema, WEAPON_CLASSES } from '../../../ship/schema';
import { SYSTEMS } from '../../../ship/systems/list';
import { skillLevel } from '../../crew';
import type { Member, Needs, Voyage, VoyageSetup } from '../../schema';
import { barsOf } from '../../ship';
import { byId } from '../../store/catalogue';
import { eachGiven, idOf, referencesIn } from '../references';
import type { Need } from './need';

type Key = keyof Needs;

/** They are put into words in this order. */
export const NEEDS: { [Name in Key]: Need<Name> } = {
  species: {
    schema: idSchema,
    references: idOf('species'),
    whyNever: null,
    isMetBy: ({ species }, id) => species === id,
    words: (id, { species }) => `${byId(species, id).name} crew`,
  },
  skill: {
    schema: systemIdSchema,
    references: null,
    whyNever: null,
    isMetBy: (member, system) => skillLevel(member, system) > 0,
    words: (system) => `skill at ${SYSTEMS[system].name}`,
  },
  item: {
    schema: idSchema,
    references: idOf('item'),
    whyNever: null,
    isMetBy: (member, id, { ship }) => holds(member, id) || ship.locker.includes(id),
    words: (id, { items }) => byId(items, id).name,
  },
  system: {
    schema: systemIdSchema,
    references: null,
    whyNever: null,
    isMet: ({ ship }, system) => barsOf(ship, system) > 0,
    words: (system, _, { bars = 1 }) => (bars > 1 ? `${SYSTEMS[system].name} ${bars}` : SYSTEMS[system].name),
  },
  bars: {
    schema: wholeBetween(1, 8),
    references: null,
    whyInvalid: ({ system }) => (system ? null : 'counts the bars of a system. Add a "system".'),
    whyNever: (bars, { system }) =>
      system && bars > SYSTEMS[system].mostBars
        ? `${SYSTEMS[system].name} has at most ${SYSTEMS[system].mostBars} bars`
        : null,
    isMet: ({ ship }, bars, _, { system }) => !system || barsOf(ship, system) >= bars,
    words: () => null,
  },
  weapon: {
    schema: z.enum(WEAPON_CLASSES),
    references: null,
    whyNever: (kind, _, { weapons }) =>
      weapons.some((spec) => spec.class === kind) ? null : `no weapon has the class "${kind}"`,
    isMet: ({ ship }, kind, { weapons }) => ship.weapons.some((id) => byId(weapons, id).class === kind),
    words: (kind) => `${kind === 'ion' ? 'an' : 'a'} ${kind} weapon`,
  },
  augment: {
    schema: idSchema,
    references: idOf('augment'),
    whyNever: null,
    isMet: ({ ship }, id) => ship.augments.includes(id),
    words: (id, { augments }) => byId(augments, id).name,
  },
  flag: {
    schema: idSchema,
    references: idOf('flag'),
    whyNever: null,
    isMet: ({ flags }, id) => flags.includes(id),
    words: () => 'an earlier deed',
  },
};

export const needReferences = (needs: Needs = {}) => referencesIn(NEEDS, needs);

export function asksForMember(needs: Needs = {}): boolean {
  return eachGiven(NEEDS, needs, (key) => 'isMetBy' in NEEDS[key]).includes(true);
}

/** The one of the crew who meets these needs, if they ask anything of the crew. */
export function memberFor(voyage: Voyage, needs: Needs = {}): Member | undefined {
  if (!asksForMember(needs)) return undefined;
  const fitting = voyage.crew.filter((member) =>
    eachGiven(NEEDS, needs, (key, value) => {
      const need: Need<typeof key> = NEEDS[key];
      return !('isMetBy' in need) || need.isMetBy(member, value, voyage);
    }).every(Boolean),
  );
  return fitting.find((member) => holds(member, needs.item)) ?? fitting[0];
}

export function areMet(voyage: Voyage, needs: Needs, setup: VoyageSetup): boolean {
  return eachGiven(NEEDS, needs, (key, value) => {
    const need: Need<typeof key> = NEEDS[key];
    return 'isMet' in need ? need.isMet(voyage, value, setup, needs) : memberFor(voyage, needs) !== undefined;
  }).every(Boolean);
}

export function needsInWords(needs: Needs, setup: VoyageSetup): string[] {
  return eachGiven<Needs, string>(NEEDS, needs, (key, value) => NEEDS[key].words(value, setup, needs) ?? []);
}

/** With no id, whether they have an empty slot. */
function holds({ sheet }: Member, id: string | undefined): boolean {
  return [sheet.weapon, sheet.armor, ...sheet.items].some((own) => own?.id === id);
}

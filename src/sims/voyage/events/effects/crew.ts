import * as z from 'zod/mini';
import { idSchema, nameSchema } from '../../../../kernel/fields';
import { SKILL_LEVELS } from '../../../ship/crew/work';
import { systemIdSchema } from '../../../ship/schema';
import {
  addMember,
  bury,
  cloneLine,
  cureAll,
  featuredMember,
  injure,
  lose,
  skillLevel,
  skillLine,
  whyCrewIsFull,
} from '../../crew';
import { ANY } from '../../schema';
import { byId } from '../../store/catalogue';
import type { Effect } from './effect';
import { skillsOfClone } from '../../../ship/crew/clones';
import { barsOf } from '../../ship';

export const cure: Effect<'cure'> = { schema: z.literal(true), references: null, settle: null, apply: cureAll };

/** `{who}` gains a level of skill at this system. */
export const train: Effect<'train'> = {
  schema: systemIdSchema,
  references: null,
  settle: null,
  apply(voyage, system) {
    const member = featuredMember(voyage);
    const next = SKILL_LEVELS[skillLevel(member, system) + 1];
    if (!next) return [];
    member.skills[system] = next.seconds;
    return [skillLine(member, system)];
  },
};

/** What becomes of `{who}`. The last of the crew is injured instead of lost. */
export const crew: Effect<'crew'> = {
  schema: z.enum(['injured', 'leaves', 'dies']),
  references: null,
  settle: null,
  apply(voyage, fate, context) {
    const member = featuredMember(voyage);
    if (fate === 'injured' || voyage.crew.length === 1) return injure(voyage, member, context);
    if (fate === 'leaves') return [lose(voyage, member, 'leaves the ship', context)];
    if (barsOf(voyage.ship, 'clone_bay') === 0) return [bury(voyage, member, 'at a beacon', context)];
    member.skills = skillsOfClone(member.skills);
    return [cloneLine(voyage, member, 'at a beacon')];
  },
};

export const recruit: Effect<'recruit'> = {
  schema: z.strictObject({ name: nameSchema, species: idSchema }),
  references: ({ name, species }) => [
    { to: 'name', id: name, path: ['name'] },
    ...(species === ANY ? [] : [{ to: 'species' as const, id: species, path: ['species'] }]),
  ],
  settle: (_, { name, species }, setup, random) => ({
    name,
    species: species === ANY ? random.pick(setup.species).id : species,
  }),
  apply(voyage, { name, species }, context) {
    if (whyCrewIsFull(voyage)) return [{ about: 'crew', text: `There is no berth for ${name}.`, isLoss: true }];
    return [addMember(voyage, name, byId(context.setup.species, species), context)];
  },
};

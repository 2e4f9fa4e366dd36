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
  findMember,
  injure,
  lose,
  skillLevel,
  whyCrewIsFull,
} from '../../crew';
import { ANY, type Member } from '../../schema';
import { byId } from '../../store/catalogue';
import { type Effect, gain, loss } from './effect';
import { skillsOfClone } from '../../../ship/crew/clones';
import { barsOf } from '../../ship';
import { hasRoomForPerk, offerPerk, rewardLevel } from '../../perks';

export const cure: Effect<'cure'> = {
  schema: z.literal(true),
  references: null,
  foretell: (voyage) => (voyage.crew.some(({ injured }) => injured) ? gain('cure') : []),
  settle: null,
  apply: cureAll,
};

/** `{who}` gains a level of skill at this system. */
export const train: Effect<'train'> = {
  schema: systemIdSchema,
  references: null,
  foretell: (voyage, system) => (SKILL_LEVELS[skillLevel(featuredMember(voyage), system) + 1] ? gain('skill') : []),
  settle: null,
  apply(voyage, system, context) {
    const member = featuredMember(voyage);
    const next = SKILL_LEVELS[skillLevel(member, system) + 1];
    if (!next) return [];
    member.skills[system] = next.seconds;
    return [rewardLevel(member, system, context)];
  },
};

/** A choice of perks for `{who}`, for someone drawn from those with room for one, or for one of the crew by id. */
export const perk: Effect<'perk'> = {
  schema: z.union([z.enum(['who', ANY]), z.strictObject({ crew: idSchema })]),
  references: null,
  foretell(voyage, whom) {
    const isMeant = ({ sheet }: Member) => whom === ANY || sheet.id === (whom === 'who' ? voyage.featured : whom.crew);
    return voyage.crew.filter(isMeant).some(hasRoomForPerk) ? gain('perk') : [];
  },
  settle(voyage, whom, _, random) {
    const able = voyage.crew.filter(hasRoomForPerk);
    return whom === ANY && able.length > 0 ? { crew: random.pick(able).sheet.id } : whom;
  },
  apply(voyage, whom, context) {
    const member = typeof whom === 'string' ? featuredMember(voyage) : findMember(voyage, whom.crew);
    const lines = member ? offerPerk(member, context) : [];
    if (lines.length > 0 || !member) return lines;
    return [{ about: 'crew', text: `${member.sheet.name} has no room for another perk.`, isLoss: true }];
  },
};

/** What becomes of `{who}`. The last of the crew is injured instead of lost. */
export const crew: Effect<'crew'> = {
  schema: z.enum(['injured', 'leaves', 'dies']),
  references: null,
  foretell(voyage, fate) {
    if (fate === 'injured' || voyage.crew.length === 1) return featuredMember(voyage).injured ? [] : loss('injury');
    return loss(fate === 'dies' && barsOf(voyage.ship, 'clone_bay') > 0 ? 'skill' : 'crew');
  },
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
  foretell: (voyage) => (whyCrewIsFull(voyage) ? [] : gain('crew')),
  settle: (_, { name, species }, setup, random) => ({
    name,
    species: species === ANY ? random.pick(setup.species).id : species,
  }),
  apply(voyage, { name, species }, context) {
    if (whyCrewIsFull(voyage)) return [{ about: 'crew', text: `There is no berth for ${name}.`, isLoss: true }];
    return [addMember(voyage, name, byId(context.setup.species, species), context)];
  },
};

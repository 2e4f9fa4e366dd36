// A reward of which the player takes one option, or none.
import * as z from 'zod/mini';
import { idSchema, nameSchema } from '../../../../kernel/fields';
import type { Random } from '../../../../kernel/random';
import { addMember, whyCrewIsFull } from '../../crew';
import {
  type EventEffects,
  OPTION_KINDS,
  type ReportLine,
  type RewardOption,
  type Voyage,
  type VoyageContext,
  type VoyageSetup,
} from '../../schema';
import { addGoods, whyNoRoom } from '../../ship';
import { byId, thingOf } from '../../store/catalogue';
import { drawByRarity } from '../../store/rarity';
import { augmentsToFind } from '../finds';
import { type Effect, gain } from './effect';

const MOST_OPTIONS = 3;

export type DrawnOption = RewardOption & { id: string };

/** Gives each option that leaves it out its id, and each recruit a name. No two are the same. */
function drawOptions(voyage: Voyage, options: RewardOption[], setup: VoyageSetup, random: Random): RewardOption[] {
  const drawn: RewardOption[] = [];
  const isNew = ({ id }: { id: string }) => ![...options, ...drawn].some((other) => other.id === id);
  const pickFrom = <Item>(items: Item[]) => (items.length > 0 ? random.pick(items) : undefined);
  const draw = {
    augment: () => drawByRarity(augmentsToFind(voyage, setup).filter(isNew), 1, voyage.sector, random)[0],
    weapon: () => pickFrom(setup.weapons.filter((weapon) => weapon.rarity === 'rare' && isNew(weapon))),
    crew: () => pickFrom(setup.species.filter(isNew)),
  };
  const isFree = (name: string) => ![...voyage.crew.map(({ sheet }) => sheet), ...drawn].some((it) => it.name === name);
  for (const { kind, ...given } of options) {
    const isOwned = kind === 'augment' && voyage.ship.augments.includes(given.id ?? '');
    const id = (isOwned ? undefined : given.id) ?? draw[kind]()?.id;
    const name = kind === 'crew' && (given.name ?? pickFrom(setup.names.crew.filter(isFree)));
    if (id) drawn.push({ kind, id, ...(name && { name }) });
  }
  return drawn;
}

export function drawnOnly(options: RewardOption[]): DrawnOption[] {
  return options.flatMap(({ id, ...option }) => (id ? { ...option, id } : []));
}

export function nameOfOption({ kind, id, name }: DrawnOption, setup: VoyageSetup): string {
  return name ?? thingOf(setup, kind, id).spec.name;
}

export function whyNoRoomFor(voyage: Voyage, { kind, id }: DrawnOption): string | null {
  return kind === 'crew' ? whyCrewIsFull(voyage) : whyNoRoom(voyage.ship, kind, id);
}

/** There must be room. */
export function takeOption(voyage: Voyage, option: DrawnOption, context: VoyageContext): ReportLine {
  const { kind, id } = option;
  const name = nameOfOption(option, context.setup);
  context.emit({ kind: 'reward_picked', option: kind, id });
  if (kind === 'crew') return addMember(voyage, name, byId(context.setup.species, id), context);
  addGoods(voyage.ship, kind, id);
  return { about: kind, text: `${name} is aboard.`, isLoss: false };
}

/** Takes the picks out of these effects, each as effects of its own. */
export function splitPicks(list: EventEffects[]): { picks: EventEffects[]; rest: EventEffects[] } {
  return {
    picks: list.flatMap(({ oneOf }) => (oneOf?.length ? { oneOf } : [])),
    rest: list.map(({ oneOf: _picked, ...rest }) => rest),
  };
}

const optionSchema = z
  .strictObject({ kind: z.enum(OPTION_KINDS), id: z.optional(idSchema), name: z.optional(nameSchema) })
  .check(z.refine(({ kind, name }) => kind === 'crew' || !name, 'can have a "name" only if its "kind" is "crew"'));

export const oneOf: Effect<'oneOf'> = {
  schema: z.array(optionSchema).check(z.maxLength(MOST_OPTIONS)),
  references: (options) =>
    options.flatMap(({ kind, id, name }, index) => [
      ...(id ? [{ to: kind === 'crew' ? ('species' as const) : kind, id, path: [index, 'id'] }] : []),
      ...(name ? [{ to: 'name' as const, id: name, path: [index, 'name'] }] : []),
    ]),
  foretell: (_, options) => (options.length > 0 ? gain('pick') : []),
  settle: drawOptions,
  /** For a reward that is collected with no pick made. */
  apply(voyage, options, context) {
    const first = drawnOnly(options).find((option) => whyNoRoomFor(voyage, option) === null);
    return first ? [takeOption(voyage, first, context)] : [];
  },
};

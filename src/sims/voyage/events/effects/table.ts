// Every effect that an event's result or a reward can have, and how a list of them is carried out.
import { copyState } from '../../../../kernel/copy';
import { sumOf } from '../../../../kernel/lists';
import type { Random } from '../../../../kernel/random';
import type { EventEffects, ReportLine, Voyage, VoyageContext, VoyageSetup } from '../../schema';
import { eachGiven, referencesIn } from '../references';
import { crew, cure, perk, recruit, train } from './crew';
import type { Effect, Prospect } from './effect';
import { augment, drone, item, upgrade, weapon } from './gear';
import { chart, flag, fleet, quest, store } from './map';
import { oneOf } from './one-of';
import { salvage, supply } from './supplies';

type Key = keyof EventEffects;

/** They are drawn, and then applied, in this order. */
export const EFFECTS: { [Name in Key]: Effect<Name> } = {
  scrap: supply('scrap', 200),
  fuel: supply('fuel', 20),
  missiles: supply('missiles', 20),
  hull: supply('hull', 30),
  weapon,
  drone,
  augment,
  item,
  upgrade,
  cure,
  train,
  perk,
  crew,
  recruit,
  oneOf,
  flag,
  chart,
  store,
  quest,
  fleet,
  salvage,
};

export const effectReferences = (effects: EventEffects) => referencesIn(EFFECTS, effects);

export function prospectsOf(voyage: Voyage, effects: EventEffects, setup: VoyageSetup): Prospect[] {
  return eachGiven<EventEffects, Prospect>(EFFECTS, effects, (key, value) => {
    const effect: Effect<typeof key> = EFFECTS[key];
    return effect.foretell?.(voyage, value, setup) ?? [];
  });
}

/** Leaves nothing to chance, so that what is shown is what is given. */
export function settled(voyage: Voyage, effects: EventEffects, setup: VoyageSetup, random: Random): EventEffects[] {
  const fixed = copyState(effects);
  const expanded = eachGiven<EventEffects, EventEffects>(EFFECTS, effects, (key, value) => {
    const effect: Effect<typeof key> = EFFECTS[key];
    if ('expand' in effect) {
      delete fixed[key];
      return effect.expand(voyage, value, setup, random);
    }
    if (effect.settle) fixed[key] = effect.settle(voyage, value, setup, random);
    return [];
  });
  return [...expanded, fixed];
}

/** They must be `settled`. Supplies are added up and come first, and the fleet moves once, last. */
export function applyEffects(voyage: Voyage, list: EventEffects[], context: VoyageContext): ReportLine[] {
  const total = (key: 'scrap' | 'fuel' | 'missiles' | 'hull' | 'fleet') => sumOf(list, (each) => each[key] ?? 0);
  const supplies = { scrap: total('scrap'), fuel: total('fuel'), missiles: total('missiles'), hull: total('hull') };
  const others = list.map(({ scrap: _s, fuel: _f, missiles: _m, hull: _h, fleet: _j, ...rest }) => rest);
  return [supplies, ...others, { fleet: total('fleet') }].flatMap((effects) =>
    eachGiven<EventEffects, ReportLine>(EFFECTS, effects, (key, value) => {
      const effect: Effect<typeof key> = EFFECTS[key];
      return 'apply' in effect ? effect.apply(voyage, value, context) : [];
    }),
  );
}

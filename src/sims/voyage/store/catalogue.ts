// What can be had on a voyage, and what it costs in scrap.
import { ITEM_WORTH } from '../../derelict/loot';
import { SYSTEMS, type SystemId } from '../../ship/systems/list';
import type { DroneSpec, WeaponSpec } from '../../ship/schema';
import { expectedEffect } from '../../ship/view/expected-effect';
import type { Goods, VoyageSetup } from '../schema';
import type { Thing } from '../view/summary';
import { ALL_SYSTEMS, DEFINITIONS } from '../../ship/systems/all';
import { nameOrId } from '../../../kernel/words';

export const SUPPLY_PRICES = { fuel: 3, missiles: 3, hull: 2 };
const CREW_PRICE = 45;
/** The systems that a ship can do without, cheapest first. Each is installed with `bars`. */
export const EXTRA_SYSTEMS = ALL_SYSTEMS.flatMap(({ id, sale }) => (sale ? { id, ...sale } : [])).toSorted(
  (a, b) => a.price - b.price,
);

/** Content is checked as it loads, so an id that is missing here is a bug, and throws. */
export function byId<Entry extends { id: string }>(entries: readonly Entry[], id: string): Entry {
  const entry = entries.find((candidate) => candidate.id === id);
  if (!entry) throw new Error(`The voyage names "${id}", which its content does not hold.`);
  return entry;
}

export function thingOf(setup: VoyageSetup, kind: Goods | 'crew', id: string): Thing {
  switch (kind) {
    case 'weapon':
      return { kind, spec: byId(setup.weapons, id) };
    case 'drone':
      return { kind, spec: byId(setup.drones, id) };
    case 'augment':
      return { kind, spec: byId(setup.augments, id) };
    case 'item':
      return { kind, spec: byId(setup.items, id) };
    case 'crew':
      return { kind, spec: byId(setup.species, id) };
    case 'system': {
      const system = byId(EXTRA_SYSTEMS, id).id;
      return { kind, spec: { id: system, name: SYSTEMS[system].name } };
    }
  }
}

/** For a refusal, where the id may be anything. */
export function goodsName(setup: VoyageSetup, goods: Goods, id: string): string {
  const { weapons: weapon, drones: drone, augments: augment, items: item } = setup;
  const system = ALL_SYSTEMS.map((known) => ({ id: known.id, name: SYSTEMS[known.id].name }));
  return nameOrId({ weapon, drone, augment, item, system }[goods], id);
}

export function priceOf({ kind, spec }: Thing): number {
  switch (kind) {
    case 'weapon':
      return priceByEffect(spec, 15 + 8 * spec.pierce + (spec.makesOwnAmmo ? 15 : 0) + (spec.loadsSingly ? 5 : 0));
    case 'drone':
      return priceByEffect(spec, 15);
    case 'augment':
      return spec.price;
    case 'item':
      return ITEM_WORTH[spec.rarity];
    case 'crew':
      return CREW_PRICE;
    case 'system':
      return byId(EXTRA_SYSTEMS, spec.id).price;
  }
}

/** A price goes by the size of a thing, by what one use of it does, and by how often that comes. */
function priceByEffect(spec: WeaponSpec | DroneSpec, base: number): number {
  const { worth, seconds } = expectedEffect(spec);
  return Math.round(base + 10 * spec.draw + 3 * worth + (30 * worth) / seconds);
}

export function resaleOf(thing: Thing): number {
  return Math.floor(priceOf(thing) / 2);
}

export function barPrice(system: SystemId | 'reactor', bars: number): number {
  return system === 'reactor' ? 12 + bars : 10 + bars * DEFINITIONS[system].barPriceStep;
}

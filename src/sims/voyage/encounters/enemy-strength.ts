// How an enemy's design is made to suit the part of the voyage where it is met.
import { bestOf, itemAt, sumOf } from '../../../kernel/lists';
import { clamp } from '../../../kernel/vector';
import type { ShipSpec } from '../../ship/schema';
import { type SystemId, SYSTEMS } from '../../ship/systems/list';
import { MOST } from '../limits';

/** The usual hull and bars of each tier. A design that is met at another tier keeps its difference from the usual. */
export const TIERS = [
  { hull: 12, weapons: 2, shields: 2, engines: 2 },
  { hull: 18, weapons: 3, shields: 2, engines: 2 },
  { hull: 22, weapons: 4, shields: 3, engines: 3 },
  { hull: 26, weapons: 5, shields: 4, engines: 3 },
  { hull: 32, weapons: 6, shields: 5, engines: 4 },
];
const SCALED = ['weapons', 'shields', 'engines'] as const;
/** The order in which an enemy's systems grow. Guns come first: thicker shields only make for stalemates. */
const GROWTH = ['weapons', 'weapons', 'engines', 'weapons', 'shields'] as const;
const MOST_HULL = 99;

export function scaled(spec: ShipSpec, from: number, to: number): ShipSpec {
  const [before, after] = [itemAt(TIERS, from - 1), itemAt(TIERS, to - 1)];
  // It can still fire each of its own weapons, and hold a layer.
  const least = { weapons: Math.max(1, ...spec.weapons.map(({ draw }) => draw)), shields: 2, engines: 1 };
  const systems = spec.systems.map((system) => {
    const id = SCALED.find((other) => other === system.id);
    if (!id) return system;
    const bars = clamp(system.bars + after[id] - before[id], Math.min(system.bars, least[id]), SYSTEMS[id].mostBars);
    const power = clamp(system.power + after[id] - before[id], Math.min(system.power, least[id]), bars);
    return { id, bars, power };
  });
  const powerOf = (all: ShipSpec['systems']) => sumOf(all, ({ power }) => power);
  return {
    ...spec,
    systems,
    reactor: Math.min(MOST.reactor, spec.reactor + powerOf(systems) - powerOf(spec.systems)),
    hull: clamp(Math.round((spec.hull * after.hull) / before.hull), 1, MOST_HULL),
  };
}

/** Each bar comes with the power to run it, and a point of hull. */
export function strengthened(spec: ShipSpec, bars: number, moreHull = 0): ShipSpec {
  const systems = spec.systems.map((system) => ({ ...system }));
  for (let added = 0; added < bars; added++) {
    const system = systems.find(({ id }) => id === GROWTH[added % GROWTH.length]);
    if (system && system.bars < SYSTEMS[system.id].mostBars)
      Object.assign(system, { bars: system.bars + 1, power: system.power + 1 });
  }
  const reactor = Math.min(MOST.reactor, spec.reactor + bars);
  return { ...spec, systems, reactor, hull: Math.min(MOST_HULL, spec.hull + bars + moreHull) };
}

/** A ship with fixed weapons puts the bars that were `added` to use with a twin of its lightest gun. */
export function withTwinGun(spec: ShipSpec, added: number): ShipSpec {
  const spare = barsIn(spec, 'weapons') - sumOf(spec.weapons, ({ draw }) => draw);
  const lightest = bestOf(spec.weapons, ({ draw }) => -draw);
  const fits = lightest && lightest.draw <= Math.min(spare, added - 1) && spec.weapons.length < MOST.weapon;
  return fits ? { ...spec, weapons: [...spec.weapons, lightest] } : spec;
}

export function barsIn({ systems }: ShipSpec, system: SystemId): number {
  return systems.find(({ id }) => id === system)?.bars ?? 0;
}

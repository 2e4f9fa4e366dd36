// How the veteran rates weapons.
import { bestOf, range, sumOf } from '../../../kernel/lists';
import type { WeaponClass, WeaponSpec } from '../../ship/schema';
import { MOST } from '../limits';
import type { RefitView } from '../view/summary';

const WORTH: Record<WeaponClass, number> = { laser: 1, flak: 0.95, ion: 0.75, missile: 1, bomb: 0.55, beam: 0.45 };
/** A second launcher only empties the racks sooner, and a second beam has nobody to open the shields for it. */
const SECOND_OF_A_KIND = 0.4;

function meritOf({ class: kind, shots, damage, pierce }: WeaponSpec): number {
  const punch = kind === 'laser' ? 0.5 + 0.5 * damage + 0.4 * pierce : damage;
  return WORTH[kind] * shots * punch;
}

export function drawOf(mounted: { draw: number }[]): number {
  return sumOf(mounted, ({ draw }) => draw);
}

/** A volley is worth its weight, and less for each second that it takes to charge. */
export function volleyMerit(weapons: WeaponSpec[]): number {
  const groupOf = ({ class: kind }: WeaponSpec) => (kind === 'bomb' ? 'missile' : kind);
  const weight = sumOf(weapons, (weapon) => {
    const isSecond = weapons.find((other) => groupOf(other) === groupOf(weapon)) !== weapon;
    return meritOf(weapon) * (isSecond && ['missile', 'beam'].includes(groupOf(weapon)) ? SECOND_OF_A_KIND : 1);
  });
  return weight - sumOf(weapons, ({ charge }) => charge) / 45;
}

/** The best set that these bars can run. */
export function bestRack(weapons: WeaponSpec[], bars: number): WeaponSpec[] {
  const sets = range(1 << weapons.length)
    .map((mask) => weapons.filter((_, index) => mask & (1 << index)))
    .filter((set) => set.length <= MOST.weapon && drawOf(set) <= bars);
  return bestOf(sets, volleyMerit) ?? [];
}

export function weaponsAboard({ spec, cargo }: RefitView): WeaponSpec[] {
  const stowed = cargo.flatMap((thing) => (thing.kind === 'weapon' ? { ...thing.spec } : []));
  return [...spec.weapons, ...stowed];
}

export function barsIn({ systems }: RefitView, system: string): number {
  return systems.find(({ id }) => id === system)?.bars ?? 0;
}

// What is said of a thing aboard that could be given up.
import type { Offer, RefitView, Thing } from '../../../../sims/voyage/view/summary';

export function isLastWeapon({ kind }: Thing, { spec, cargo }: RefitView): boolean {
  return kind === 'weapon' && spec.weapons.length + cargo.filter((other) => other.kind === kind).length === 1;
}

export function offerRemark({ goods, id }: Offer, { systems }: RefitView): string | null {
  const bars = goods === 'system' ? (systems.find((system) => system.id === id)?.bars ?? 0) : 0;
  return bars > 1 ? `The price includes its ${bars} bars.` : null;
}

/** With how many there are, and whether they are only in cargo. */
export function labelOf({ kind, spec: { id, name } }: Thing, { spec, cargo, locker }: RefitView): string {
  const countIn = (things: { id: string }[]) => things.filter((other) => other.id === id).length;
  const stowed = countIn(cargo.filter((other) => other.kind === kind).map((other) => other.spec));
  const count = stowed + countIn(kind === 'item' ? locker : [...spec.weapons, ...spec.drones]);
  return `${name}${count > 1 ? ` × ${count}` : ''}${stowed > 0 && stowed === count ? ' (in cargo)' : ''}`;
}

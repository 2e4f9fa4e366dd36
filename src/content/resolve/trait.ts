import type { DroneSpec, TraitDesign, TraitSpec } from '../../sims/ship/schema';
import { lookUp } from '../lookup';

/** Looks up a trait's ids. */
export function resolveTrait({ fits, ...design }: TraitDesign, armoury: { drones: DroneSpec[] }): TraitSpec {
  if (!fits) return design;
  const { drones: ids, ...rest } = fits;
  const drones = ids?.map((id, slot) => lookUp(armoury.drones, id, 'drone', ['fits', 'drones', slot]));
  return { ...design, fits: { ...rest, ...(drones && { drones }) } };
}

import type { DroneSpec, ShipSpec } from '../schema';

/** For readouts: a drone with the reload that this ship's quirk always gives it, to a tenth of a second. */
export function pacedDrone(drone: DroneSpec, { quirk }: Pick<ShipSpec, 'quirk'>): DroneSpec {
  const rules = quirk?.modifiers.filter((rule) => rule.stat === 'drone_speed' && !rule.while) ?? [];
  if (drone.role === 'repair' || rules.length === 0) return drone;
  const percent = rules.reduce((sum, { add = 0 }) => sum + add, 100);
  return { ...drone, seconds: Math.round((drone.seconds * 1000) / Math.max(10, percent)) / 10 };
}

import { clamp } from '../../../kernel/vector';
import type { DroneSpec, Payload, WeaponSpec } from '../schema';
import { idsOf } from './table';
import type { Tuning } from './tuning';

export function tunedWeapon(weapon: WeaponSpec, tunings: Tuning[]): WeaponSpec {
  const tuned = { ...weapon };
  for (const tuning of tunings) {
    if (tuning.of !== weapon.class) continue;
    tunePayload(tuned, tuning);
    tuned.draw = drawAfter(tuned.draw, tuning);
    tuned.charge = timeAfter(tuned.charge, tuning, 0.1, 600);
  }
  return tuned;
}

export function tunedDrone(drone: DroneSpec, tunings: Tuning[]): DroneSpec {
  if (drone.role !== 'attack') return { ...drone };
  const tuned = { ...drone, payload: { ...drone.payload } };
  for (const tuning of tunings) {
    if (tuning.of !== 'drone') continue;
    tunePayload(tuned.payload, tuning);
    tuned.draw = drawAfter(tuned.draw, tuning);
    tuned.seconds = timeAfter(tuned.seconds, tuning, 0.5, 60);
  }
  return tuned;
}

/** No figure goes past what content could write. */
const MOST = { shots: 8, damage: 10, pierce: 4, crewDamage: 100, firePercent: 100, breachPercent: 100 };

function tunePayload(payload: Payload, tuning: Tuning): void {
  for (const id of idsOf(MOST)) payload[id] = Math.min(MOST[id], payload[id] + (tuning[id] ?? 0));
}

function drawAfter(draw: number, tuning: Tuning): number {
  return clamp(draw + (tuning.draw ?? 0), 1, 4);
}

/** To a tenth, as it is shown. */
function timeAfter(time: number, { timePercent }: Tuning, least: number, most: number): number {
  return timePercent ? clamp(Math.round((time * (100 + timePercent)) / 10) / 10, least, most) : time;
}

// What the weapon cards and their tooltips say.
import { STEPS_PER_SECOND } from '../../../../../kernel/contract';
import { counted } from '../../../../../kernel/words';
import { ION_LOCK_STEPS } from '../../../../../sims/ship/combat/damage';
import type { DroneSpec, Payload, WeaponClass } from '../../../../../sims/ship/schema';
import { FLAK_ON_TARGET_PERCENT } from '../../../../../sims/ship/combat/shots';
import type { Odds, OwnWeaponSummary } from '../../../../../sims/ship/view/summary';
import { secondsIn } from '../../../../shell/game/clock';

export const CLASS_RULES: Record<WeaponClass, string> = {
  laser: 'Laser: each bolt strips a shield layer, or hits.',
  missile: 'Missile: ignores shields and spends a missile. Defence drones can shoot it down.',
  beam: 'Beam: sweeps a line of rooms and cannot miss. Each shield layer takes 1 from its damage.',
  ion: `Ion: locks a bar a point for ${secondsIn(ION_LOCK_STEPS)}. On a shield layer, it locks Shields.`,
  flak: `Flak: each fragment has a ${FLAK_ON_TARGET_PERCENT}% chance of the room aimed at, or else falls next door.`,
  bomb: 'Bomb: appears inside a room, and hurts systems and crew but not hull. Spends a missile.',
};

const SHOT_NOUNS: Record<WeaponClass, string> = {
  laser: 'bolt',
  missile: 'missile',
  beam: 'room',
  ion: 'ion',
  flak: 'shard',
  bomb: 'bomb',
};

export function effectOf({ class: kind, shots, damage }: Payload): string {
  const volley = counted(shots, SHOT_NOUNS[kind]);
  return damage > 0 ? `${volley} × ${damage}` : volley;
}

export function extrasOf({ pierce, crewDamage, firePercent, breachPercent }: Payload): string {
  return [
    pierce > 0 && `Pierces ${counted(pierce, 'layer')}.`,
    crewDamage > 0 && `+${crewDamage} harm to crew.`,
    firePercent > 0 && `${firePercent}% fire.`,
    breachPercent > 0 && `${breachPercent}% breach.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Every countdown ticks on the same step of the fight, so that the page is laid out once for all of them. */
export function statusOf({ status, stepsToFull, target, hold }: OwnWeaponSummary, steps: number): string {
  if (status === 'full') return target === null ? 'READY' : hold ? 'HOLDING' : 'WILL FIRE';
  if (status === 'empty') return 'NO AMMO';
  if (status === 'disarmed' || status === 'silenced') return status.toUpperCase();
  if (stepsToFull === null) return 'NO POWER';
  return `${((stepsToFull + (steps % (STEPS_PER_SECOND / 10))) / STEPS_PER_SECOND).toFixed(1)} s`;
}

export function oddsInFull({ hitPercent, shots, through, damage }: Odds): string {
  return `${hitPercent}% each to hit. ${through} of ${shots} would get through, for ${damage} hull.`;
}

export function droneRule(drone: DroneSpec): string {
  if (drone.role === 'attack') return `Fires ${effectOf(drone.payload)} every ${drone.seconds} s.`;
  if (drone.role === 'repair') return `Mends at ${drone.handiness} times a human's pace.`;
  return `Every ${drone.seconds} s, ${drone.hitPercent}% to shoot down: ${drone.stops.join(', ')}.`;
}

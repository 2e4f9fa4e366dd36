// What the weapon cards say.
import { STEPS_PER_SECOND } from '../../../../../kernel/contract';
import { counted } from '../../../../../kernel/words';
import type { Payload, WeaponClass } from '../../../../../sims/ship/schema';
import type { Odds, OwnWeaponSummary } from '../../../../../sims/ship/view/summary';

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

// The rules of a weapon or a drone, made from its figures, for tooltips, stores and the help.
import { counted } from '../../../../../kernel/words';
import type { OwnWeaponSummary } from '../../../../../sims/ship/view/summary';
import { lockStepsOf, shotsLoaded } from '../../../../../sims/ship/view/preview';
import { FLAK_ON_TARGET_PERCENT } from '../../../../../sims/ship/combat/shots';
import type { DroneSpec, Payload, WeaponSpec } from '../../../../../sims/ship/schema';
import { FOLLOWS_AIM_PERCENT } from '../../../../../sims/ship/systems/drones';
import { secondsIn } from '../../../../shell/game/clock';
import { effectOf } from './weapon-words';

export function classRule(weapon: WeaponSpec): string {
  const spends = weapon.makesOwnAmmo ? '' : ' Spends a missile.';
  switch (weapon.class) {
    case 'laser':
      return 'Laser: each bolt strips a shield layer, or hits.';
    case 'missile':
      return `Missile: ignores shields. Defence drones can shoot it down.${spends}`;
    case 'beam':
      return 'Beam: sweeps a line of rooms and cannot miss. Each shield layer takes 1 from its damage.';
    case 'ion':
      return `Ion: locks a bar a point for ${secondsIn(lockStepsOf(weapon))}. On a shield layer, it locks Shields.`;
    case 'flak':
      return `Flak: each fragment has a ${FLAK_ON_TARGET_PERCENT}% chance of the room aimed at, or else falls next door.`;
    case 'bomb':
      return `Bomb: appears inside a room, past the shields, and hurts systems and crew.${spends}`;
  }
}

/** What sets it apart from the rest of its class: the words for each mechanic, if it has it. */
export function extraRules(shot: Payload & Partial<WeaponSpec>): Record<string, string | false | 0 | undefined> {
  const { pierce, strips, tracking, hullDamage, chain, lockSeconds, stunSeconds, crewDamage, clingSeconds, windUp } =
    shot;
  return {
    pierce: pierce > 0 && `Pierces ${counted(pierce, 'layer')}.`,
    strips: strips && `Burns off ${strips === 1 ? 'a layer that stops it' : `up to ${strips} layers that stop it`}.`,
    tracking: tracking && `Ignores ${tracking}% evasion.`,
    hullDamage: hullDamage && `+${hullDamage} hull a hit.`,
    chain: chain && `A hit jumps on to ${counted(chain, 'more room')}.`,
    lockSeconds: lockSeconds && `Locks for ${lockSeconds} s.`,
    stunSeconds: stunSeconds && `Stuns crew for ${stunSeconds} s.`,
    crewDamage: crewDamage > 0 && `+${crewDamage} harm to crew.`,
    firePercent:
      shot.firePercent > 0 &&
      `${shot.firePercent}% of hits start a fire${clingSeconds ? `, which cannot be fought for ${clingSeconds} s` : ''}.`,
    breachPercent: shot.breachPercent > 0 && `${shot.breachPercent}% of hits breach the hull.`,
    loadsSingly: shot.loadsSingly && 'Loads one shot at a time: a volley fires those that are ready.',
    windUp:
      windUp &&
      `Each firing shortens its wait by ${windUp.percent}%, up to ${windUp.percent * windUp.times}%, until it drains empty.`,
    makesOwnAmmo: shot.makesOwnAmmo && 'Needs no missiles.',
  };
}

export function extrasOf(shot: Payload & Partial<WeaponSpec>): string {
  return Object.values(extraRules(shot)).filter(Boolean).join(' ');
}

export function droneRule(drone: DroneSpec): string {
  switch (drone.role) {
    case 'attack':
      return `Fires ${effectOf(drone.payload)} every ${drone.seconds} s, ${FOLLOWS_AIM_PERCENT}% of the time where its ship aims. ${extrasOf(drone.payload)}`.trim();
    case 'defence':
      return `Every ${drone.seconds} s, ${drone.hitPercent}% to shoot down: ${drone.stops.join(', ')}.`;
    case 'repair':
      return `Mends at ${drone.handiness} times a human's pace.`;
    case 'boarding':
      return `Boards through shields in ${drone.seconds} s, where its ship aims. Breaks a bar every ${drone.secondsPerBar} s and does ${drone.crewDamage} harm a second to crew. Has ${drone.health} health, and is rebuilt.`;
    case 'hunter':
      return `Every ${drone.seconds} s, ${drone.hitPercent}% to knock out a drone in flight for ${drone.downSeconds} s.`;
    case 'shield':
      return `Stops one shot that passes the shields, even a missile but not a bomb. Ready again in ${drone.seconds} s.`;
    case 'hull':
      return `Puts back 1 hull of a hit as it lands. Ready again in ${drone.seconds} s, ${counted(drone.patches, 'time')} a fight.`;
  }
}

/** For the card of a weapon that changes as it goes. Null while there is nothing to tell. */
export function progressOf(weapon: OwnWeaponSummary): string | null {
  const { loadsSingly, shots, charge, windUp, windUps } = weapon;
  if (loadsSingly) return `${shotsLoaded(weapon, charge)} of ${shots} ready`;
  return windUp && windUps ? `wait −${windUps * windUp.percent}%` : null;
}

import { itemAt } from '../../../kernel/lists';
import type { Combatant, Gun } from '../state/combatant';
import { reloadSteps, runningCraft } from '../combat/drone-bay';
import { droneJob } from '../systems/drones';
import { oddsOf } from './odds';
import { SEES } from '../systems/sensors';
import type { DroneSummary, OwnWeaponSummary, WeaponStatus, WeaponSummary } from './summary';
import { chargeFlow, isFull, liveGuns, spendsMissile, stepsToFull } from '../combat/charging';

const WORKING: WeaponStatus[] = ['charging', 'full', 'draining'];

export function describeOwnWeapons(combatant: Combatant): OwnWeaponSummary[] {
  return withCharge(combatant).map((weapon, slot) =>
    Object.assign(weapon, {
      working: WORKING.includes(weapon.status),
      odds: oddsOf(combatant, [itemAt(combatant.guns, slot)]),
    }),
  );
}

/** Whether a volley ordered now would fire it. One that has just lost its power still would. */
export function joinsVolley({ working, charge, target }: OwnWeaponSummary): boolean {
  return working && charge === 1 && target !== null;
}

export function describeFoeWeapons(foe: Combatant, sensors: number): WeaponSummary[] {
  if (sensors >= SEES.charge) return withCharge(foe);
  return foe.guns.map((gun) =>
    describeGun(gun, { charge: null, status: null, stepsToFull: null, hold: null, target: null }),
  );
}

/** Attack and defence drones fly outside, in plain sight. */
export function describeDrones(combatant: Combatant, sensors: number): DroneSummary[] {
  const running = runningCraft(combatant);
  return combatant.craft.map((drone) => {
    const { spec, state } = drone;
    const isRunning = running.includes(drone) && (spec.role !== 'repair' || sensors >= SEES.rooms);
    const job = isRunning && spec.role === 'repair' ? droneJob(combatant) : undefined;
    return {
      id: spec.id,
      name: spec.name,
      role: spec.role,
      draw: spec.draw,
      on: sensors >= SEES.charge ? state.on : null,
      running: isRunning,
      charge: sensors >= SEES.charge ? state.chargeSteps / Math.max(1, reloadSteps(spec)) : null,
      room: job ? job.room.plan.id : null,
    };
  });
}

type Readings = Pick<WeaponSummary, 'charge' | 'status' | 'stepsToFull' | 'hold' | 'target'>;

function describeGun<Seen extends Readings>({ spec }: Gun, seen: Seen): WeaponSummary & Pick<Seen, keyof Readings> {
  return {
    id: spec.id,
    name: spec.name,
    class: spec.class,
    shots: spec.shots,
    damage: spec.damage,
    pierce: spec.pierce,
    crewDamage: spec.crewDamage,
    firePercent: spec.firePercent,
    breachPercent: spec.breachPercent,
    draw: spec.draw,
    fullCharge: spec.charge,
    charge: seen.charge,
    status: seen.status,
    stepsToFull: seen.stepsToFull,
    hold: seen.hold,
    target: seen.target,
  };
}

function withCharge(combatant: Combatant) {
  const live = liveGuns(combatant);
  const due = stepsToFull(combatant, live);
  return combatant.guns.map((gun) => {
    const { charge, hold, target } = gun.state;
    return describeGun(gun, {
      charge: charge / gun.fullCharge,
      status: statusOf(combatant, gun, live),
      stepsToFull: due[gun.slot] ?? null,
      hold,
      target: target === null || !combatant.rules.aiming ? null : itemAt(combatant.foe.deck.rooms, target).id,
    });
  });
}

function statusOf(combatant: Combatant, gun: Gun, live: Gun[]): WeaponStatus {
  if (spendsMissile(gun.spec) && combatant.ship.missiles === 0) return 'empty';
  if (!gun.state.armed) return 'disarmed';
  if (!live.includes(gun)) return 'silenced';
  if (chargeFlow(combatant) === 0) return 'draining';
  return isFull(gun) ? 'full' : 'charging';
}

import { itemAt } from '../../../kernel/lists';
import type { Bridge, Gun } from '../bridge';
import { reloadSteps, runningCraft } from '../drone-bay';
import { droneJob } from '../drones';
import { oddsOf } from '../odds';
import { SEES } from '../sensors';
import type { DroneSummary, OwnWeaponSummary, WeaponStatus, WeaponSummary } from '../summary';
import { chargeFlow, isFull, liveGuns, spendsMissile, stepsToFull } from '../weapons';

export function describeOwnWeapons(bridge: Bridge): OwnWeaponSummary[] {
  return withCharge(bridge).map((weapon, slot) =>
    Object.assign(weapon, { odds: oddsOf(bridge, [itemAt(bridge.guns, slot)]) }),
  );
}

export function describeFoeWeapons(foe: Bridge, sensors: number): WeaponSummary[] {
  if (sensors >= SEES.charge) return withCharge(foe);
  return foe.guns.map((gun) =>
    describeGun(gun, { charge: null, status: null, stepsToFull: null, hold: null, target: null }),
  );
}

/** Attack and defence drones fly outside, in plain sight. */
export function describeDrones(bridge: Bridge, sensors: number): DroneSummary[] {
  const running = runningCraft(bridge);
  return bridge.craft.map((drone) => {
    const { spec, state } = drone;
    const isRunning = running.includes(drone) && (spec.role !== 'repair' || sensors >= SEES.rooms);
    const job = isRunning && spec.role === 'repair' ? droneJob(bridge) : undefined;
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

function withCharge(bridge: Bridge) {
  const live = liveGuns(bridge);
  const due = stepsToFull(bridge, live);
  return bridge.guns.map((gun) => {
    const { charge, hold, target } = gun.state;
    return describeGun(gun, {
      charge: charge / gun.fullCharge,
      status: statusOf(bridge, gun, live),
      stepsToFull: due[gun.slot] ?? null,
      hold,
      target: target === null || !bridge.rules.aiming ? null : itemAt(bridge.foe.deck.rooms, target).id,
    });
  });
}

function statusOf(bridge: Bridge, gun: Gun, live: Gun[]): WeaponStatus {
  if (spendsMissile(gun.spec) && bridge.ship.missiles === 0) return 'empty';
  if (!gun.state.armed) return 'disarmed';
  if (!live.includes(gun)) return 'silenced';
  if (chargeFlow(bridge) === 0) return 'draining';
  return isFull(gun) ? 'full' : 'charging';
}

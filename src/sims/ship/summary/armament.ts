import { itemAt } from '../../../kernel/lists';
import type { Bridge } from '../bridge';
import { reloadSteps, runningSlots } from '../drone-bay';
import { droneJob } from '../drones';
import { oddsOf } from '../odds';
import type { WeaponSpec } from '../schema';
import { SEES } from '../sensors';
import type { DroneSummary, OwnWeaponSummary, WeaponStatus, WeaponSummary } from '../summary';
import { chargeFlow, fullCharge, isFull, liveSlots, spendsMissile, stepsToFull } from '../weapons';

export function describeOwnWeapons(bridge: Bridge): OwnWeaponSummary[] {
  return withCharge(bridge).map((weapon, slot) => Object.assign(weapon, { odds: oddsOf(bridge, [slot]) }));
}

export function describeFoeWeapons(foe: Bridge, sensors: number): WeaponSummary[] {
  if (sensors >= SEES.charge) return withCharge(foe);
  return foe.spec.weapons.map((spec) =>
    Object.assign(onTheHull(spec), { charge: null, status: null, stepsToFull: null, hold: null, target: null }),
  );
}

/** Attack and defence drones fly outside, in plain sight. */
export function describeDrones(bridge: Bridge, sensors: number): DroneSummary[] {
  const running = runningSlots(bridge);
  return bridge.spec.drones.map((spec, slot) => {
    const { on, chargeSteps } = itemAt(bridge.ship.drones, slot);
    const isRunning = running.includes(slot) && (spec.role !== 'repair' || sensors >= SEES.rooms);
    const job = isRunning && spec.role === 'repair' ? droneJob(bridge) : undefined;
    return {
      id: spec.id,
      name: spec.name,
      role: spec.role,
      draw: spec.draw,
      on: sensors >= SEES.charge ? on : null,
      running: isRunning,
      charge: sensors >= SEES.charge ? chargeSteps / Math.max(1, reloadSteps(spec)) : null,
      room: job ? itemAt(bridge.deck.rooms, job.room).id : null,
    };
  });
}

function onTheHull(spec: WeaponSpec) {
  const { id, name, shots, damage, pierce, crewDamage, firePercent, breachPercent, draw } = spec;
  return {
    id,
    name,
    class: spec.class,
    shots,
    damage,
    pierce,
    crewDamage,
    firePercent,
    breachPercent,
    draw,
    fullCharge: spec.charge,
  };
}

function withCharge(bridge: Bridge) {
  const due = stepsToFull(bridge);
  const live = liveSlots(bridge);
  return bridge.ship.weapons.map(({ charge, hold, target }, slot) => {
    const spec = itemAt(bridge.spec.weapons, slot);
    return Object.assign(onTheHull(spec), {
      charge: charge / fullCharge(spec),
      status: statusOf(bridge, slot, live),
      stepsToFull: due[slot] ?? null,
      hold,
      target: target === null || !bridge.rules.aiming ? null : itemAt(bridge.foe.deck.rooms, target).id,
    });
  });
}

function statusOf(bridge: Bridge, slot: number, live: number[]): WeaponStatus {
  const { ship, spec } = bridge;
  if (spendsMissile(itemAt(spec.weapons, slot)) && ship.missiles === 0) return 'empty';
  if (!itemAt(ship.weapons, slot).armed) return 'disarmed';
  if (!live.includes(slot)) return 'silenced';
  if (chargeFlow(bridge) === 0) return 'draining';
  return isFull(bridge, slot) ? 'full' : 'charging';
}

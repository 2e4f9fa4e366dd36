import { itemAt } from '../../../kernel/lists';
import { memoised } from '../../../kernel/memo';
import type { WeaponSpec } from '../schema';
import type { Combatant, Gun } from '../state/combatant';
import { leavesShip, raisedScreens, reloadSteps, runningCraft } from '../combat/drone-bay';
import { withPierce } from '../combat/pierce';
import { droneJob } from '../systems/drones';
import { oddsOf } from './odds';
import { SEES } from '../systems/sensors';
import type { DroneSummary, OwnWeaponSummary, WeaponStatus, WeaponSummary } from './summary';
import { chargeFlow, isFull, liveGuns, shotsLoaded, spendsMissile, stepsToFull } from '../combat/charging';

const WORKING: WeaponStatus[] = ['charging', 'full', 'draining'];

export function describeOwnWeapons(combatant: Combatant): OwnWeaponSummary[] {
  return withCharge(combatant).map((weapon, slot) =>
    Object.assign(weapon, {
      pierce: withPierce(combatant, itemAt(combatant.guns, slot).spec).pierce,
      working: WORKING.includes(weapon.status),
      odds: oddsOf(combatant, [itemAt(combatant.guns, slot)]),
    }),
  );
}

/** Whether a volley ordered now would fire it. One that has just lost its power still would. */
export function joinsVolley(weapon: OwnWeaponSummary): boolean {
  return weapon.working && weapon.target !== null && shotsLoaded(weapon, weapon.charge) > 0;
}

export function describeFoeWeapons(foe: Combatant, sensors: number): WeaponSummary[] {
  if (sensors >= SEES.charge) return withCharge(foe);
  return foe.guns.map((gun) =>
    describeGun(gun, { charge: null, status: null, stepsToFull: null, hold: null, target: null }),
  );
}

/** Those that leave their ship are in plain sight. */
export function describeDrones(combatant: Combatant, sensors: number): DroneSummary[] {
  const running = runningCraft(combatant);
  return combatant.craft.map((drone) => {
    const { spec, state } = drone;
    const isRunning = running.includes(drone) && (leavesShip(spec) || sensors >= SEES.rooms);
    const job = isRunning && spec.role === 'repair' ? droneJob(combatant) : undefined;
    const seen: DroneSummary = {
      id: spec.id,
      name: spec.name,
      role: spec.role,
      draw: spec.draw,
      on: sensors >= SEES.charge ? state.on : null,
      running: isRunning,
      charge: sensors >= SEES.charge ? state.chargeSteps / Math.max(1, reloadSteps(spec)) : null,
      room: job ? job.room.plan.id : null,
    };
    if (state.downUntil !== undefined) seen.isDown = true;
    if (spec.role === 'defence') seen.stops = spec.stops.slice();
    if (spec.role === 'shield' && raisedScreens(combatant).includes(drone)) seen.isScreening = true;
    if (spec.role === 'hull' && sensors >= SEES.charge) seen.patchesLeft = spec.patches - (state.patched ?? 0);
    if (spec.role === 'boarding' && state.aboard) {
      seen.room = itemAt(combatant.foe.deck.rooms, state.aboard.room).id;
      seen.health = state.aboard.health / spec.health;
    }
    return seen;
  });
}

type Readings = Pick<WeaponSummary, 'charge' | 'status' | 'stepsToFull' | 'hold' | 'target'>;

const MECHANICS = [
  'hullDamage',
  'chain',
  'tracking',
  'strips',
  'stunSeconds',
  'clingSeconds',
  'lockSeconds',
  'loadsSingly',
  'makesOwnAmmo',
] as const satisfies (keyof WeaponSpec)[];

/** Only those that it has, so that a plain weapon's summary stays small. */
const mechanicsOf = memoised((spec: WeaponSpec) =>
  Object.fromEntries(MECHANICS.filter((key) => spec[key] !== undefined).map((key) => [key, spec[key]])),
);

function describeGun<Seen extends Readings>({ spec }: Gun, seen: Seen): WeaponSummary & Pick<Seen, keyof Readings> {
  const weapon: WeaponSummary & Pick<Seen, keyof Readings> = {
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
  Object.assign(weapon, mechanicsOf(spec));
  if (spec.windUp) weapon.windUp = { ...spec.windUp };
  return weapon;
}

function withCharge(combatant: Combatant) {
  const live = liveGuns(combatant);
  const due = stepsToFull(combatant, live);
  return combatant.guns.map((gun) => {
    const { charge, hold, target, farEnd, windUps = 0 } = gun.state;
    const weapon = describeGun(gun, {
      charge: charge / gun.fullCharge,
      status: statusOf(combatant, gun, live),
      stepsToFull: due[gun.slot] ?? null,
      hold,
      target: target === null || !combatant.rules.aiming ? null : itemAt(combatant.foe.deck.rooms, target).id,
    });
    if (farEnd !== undefined) weapon.to = itemAt(combatant.foe.deck.rooms, farEnd).id;
    if (gun.spec.windUp) weapon.windUps = windUps;
    return weapon;
  });
}

function statusOf(combatant: Combatant, gun: Gun, live: Gun[]): WeaponStatus {
  if (spendsMissile(gun.spec) && combatant.ship.missiles === 0) return 'empty';
  if (!gun.state.armed) return 'disarmed';
  if (!live.includes(gun)) return 'silenced';
  if (chargeFlow(combatant) === 0) return 'draining';
  return isFull(gun) ? 'full' : 'charging';
}

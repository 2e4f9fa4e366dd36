import { airRefill, meanAir } from '../combat/air';
import { unbrokenIn } from '../combat/breakage';
import type { Combatant } from '../state/combatant';
import { crewOf } from '../crew/members';
import { isClinging } from '../combat/fire';
import { FLASH_STEPS } from '../combat/damage';
import { evasionPercent, FULL_JUMP_CHARGE, hasPilot, jumpFault, stepsToJump } from '../systems/engines';
import { oddsOf } from './odds';
import { levelOf, powerSplit, reactorBars, sparePower, usableBars } from '../combat/power';
import type { Ship, Preset } from '../schema';
import { hasEyesIn, SEES, seesMember, sensorLevel } from '../systems/sensors';
import { LAYER_RETURN_STEPS, layersHeld } from '../systems/shields';
import type { OwnShipSummary, RoomSummary, ShipSummary, SystemSummary, OwnWeaponSummary } from './summary';
import { chargeFlow, liveGuns, stepsToFire } from '../combat/charging';
import { describeDrones, describeFoeWeapons, describeOwnWeapons, joinsVolley } from './armament';
import { describeCrew } from './crew';
import { needsPower } from '../systems/list';
import { stepsToRecharge } from '../combat/recharge';
import { healingRate } from '../systems/medbay';
import { describeArtillery } from '../systems/artillery';
import { isCloaked } from '../systems/cloak';
import { describeClones } from '../systems/clone-bay';
import { describeTraits } from './traits';
import { isWithout } from '../state/quirks';

// Both captains read these twice a second. They are spelt out because merging objects would be a third of the cost.
export function describeOwnShip(combatant: Combatant): OwnShipSummary {
  const { ship, spec, fight, rules } = combatant;
  const weapons = describeOwnWeapons(combatant);
  const waiting = weapons.filter(({ working, hold, target }) => working && (hold || target === null));
  const held = waiting.filter(({ target }) => target !== null);
  return {
    side: ship.side,
    name: spec.name,
    hull: ship.hull,
    maxHull: spec.hull,
    flash: ship.flashSteps / FLASH_STEPS,
    shields: ship.shieldLayers,
    evasion: evasionPercent(combatant),
    cloaked: isCloaked(combatant),
    reactor: reactorBars(combatant),
    extraPower: ship.extraPower ?? 0,
    stepsSinceFired: fight.steps - ship.firedAt,
    firingGap: ship.firingGap,
    maxShields: layersHeld(combatant),
    shieldReturn: shieldReturn(ship),
    power: powerSplit(ship),
    systems: describeSystems(ship),
    doors: ship.doors.slice(),
    weapons,
    stepsToFire: stepsToFire(weapons),
    missiles: ship.missiles,
    drones: describeDrones(combatant, SEES.charge),
    artillery: describeArtillery(combatant),
    traits: describeTraits(combatant, true),
    rooms: describeRooms(combatant, () => true),
    crew: crewOf(combatant).map((member) => describeCrew(combatant, member)),
    clones: describeClones(combatant),
    fallen: fight.fallen.filter(({ side }) => side === ship.side).map(({ id, name, number }) => ({ id, name, number })),
    startingHull: spec.startingHull ?? null,
    sparePower: sparePower(combatant),
    stepsSincePowerMoved: ship.powerMovedAt === null ? null : fight.steps - ship.powerMovedAt,
    presets: ship.presets.map(({ id, power, moment }) => ({ id, power: { ...power }, moment })),
    presetsInUse: ship.presets.filter((preset) => isInUse(ship, preset)).map(({ id }) => id),
    chargeFlow: chargeFlow(combatant),
    airFlow: rules.crewWork ? airRefill(combatant) : 0,
    cannotDodge: isWithout(spec, 'evasion'),
    isAirless: isWithout(spec, 'air'),
    healing: healingRate(combatant),
    air: Math.round(meanAir(ship)),
    sensors: sensorLevel(combatant),
    hasPilot: hasPilot(combatant),
    jumpCharge: ship.jumpCharge / FULL_JUMP_CHARGE,
    stepsToJump: stepsToJump(combatant),
    jumpFault: jumpFault(combatant),
    standingOrder: ship.standingOrder,
    volley: oddsOf(combatant, liveGuns(combatant)),
    canFireVolley: weapons.some(joinsVolley),
    isVolleyReady: held.length > 0 && held.every(isFull),
    areWaitingWeaponsFull: waiting.every(isFull),
  };
}

export function describeFoe(viewer: Combatant): ShipSummary {
  const { foe, fight } = viewer;
  const { ship, spec } = foe;
  const level = sensorLevel(viewer);
  const seesInside = level >= SEES.rooms;
  const weapons = describeFoeWeapons(foe, level);
  const crew = crewOf(foe).filter((member) => seesMember(viewer, member));
  return {
    side: ship.side,
    name: spec.name,
    hull: ship.hull,
    maxHull: spec.hull,
    flash: ship.flashSteps / FLASH_STEPS,
    shields: ship.shieldLayers,
    evasion: evasionPercent(foe),
    cloaked: isCloaked(foe),
    reactor: reactorBars(foe),
    extraPower: ship.extraPower ?? 0,
    stepsSinceFired: fight.steps - ship.firedAt,
    firingGap: ship.firingGap,
    maxShields: seesInside ? layersHeld(foe) : null,
    shieldReturn: seesInside ? shieldReturn(ship) : null,
    power: seesInside ? powerSplit(ship) : null,
    systems: seesInside ? describeSystems(ship) : null,
    doors: seesInside ? ship.doors.slice() : null,
    weapons,
    stepsToFire: stepsToFire(weapons),
    missiles: level >= SEES.charge ? ship.missiles : null,
    drones: describeDrones(foe, level),
    artillery: describeArtillery(foe),
    traits: describeTraits(foe, seesInside),
    rooms: describeRooms(foe, (room) => seesInside || hasEyesIn(viewer, room)),
    crew: crew.length > 0 || level >= SEES.crew ? crew.map((member) => describeCrew(viewer, member)) : null,
    clones: level >= SEES.crew ? describeClones(foe) : null,
  };
}

function isFull({ status }: OwnWeaponSummary): boolean {
  return status === 'full';
}

function isInUse({ systems }: Ship, { power }: Preset): boolean {
  return systems.every(
    (system) => system.power === Math.min(power[system.id] ?? 0, usableBars(system)) || !needsPower(system.id),
  );
}

function shieldReturn({ shieldSteps }: Ship): number {
  return Math.min(1, shieldSteps / LAYER_RETURN_STEPS);
}

function describeSystems(ship: Ship): SystemSummary[] {
  return ship.systems.map((system) => ({
    id: system.id,
    bars: system.bars,
    power: system.power,
    broken: system.broken,
    locked: system.bars - system.broken - usableBars(system),
    level: levelOf(system),
    mending: system.mending,
    manning: system.manning,
    hacked: system.hacked,
    charge: system.charge ?? 0,
    effectSteps: system.effect?.steps ?? 0,
    rechargeSteps: stepsToRecharge(system),
    freePower: system.freePower ?? 0,
  }));
}

function describeRooms(combatant: Combatant, isSeen: (room: number) => boolean): RoomSummary[] {
  return combatant.compartments.map((room) => {
    const { id, system, index, neighbours } = room.plan;
    const { air, fire, breaches } = room.state;
    const tiles = room.plan.tiles.length;
    const isInSight = isSeen(index);
    const seen: RoomSummary = isInSight
      ? { id, system, tiles, neighbours, air: Math.floor(air), fire: Math.ceil(fire), breaches }
      : { id, system, tiles, neighbours, air: null, fire: null, breaches: null };
    if (room.gun !== null) seen.gun = { slot: room.gun, barsLeft: isInSight ? unbrokenIn(room) : null };
    if (!isInSight) return seen;
    if (isClinging(combatant, room)) seen.isClinging = true;
    if (room.state.isSealed) seen.isSealed = true;
    return seen;
  });
}

import { itemAt } from '../../../kernel/lists';
import { airRefill, meanAir } from '../air';
import type { Bridge } from '../bridge';
import { crewOf } from '../crew';
import { FLASH_STEPS } from '../damage';
import { evasionPercent, FULL_JUMP_CHARGE, hasPilot, isCloaked, stepsToJump } from '../engines';
import { oddsOf } from '../odds';
import { levelOf, powerSplit, reactorBars, sparePower, usableBars } from '../power';
import type { Ship } from '../schema';
import { hasEyesIn, SEES, seesMember, sensorLevel } from '../sensors';
import { LAYER_RETURN_STEPS, layersHeld } from '../shields';
import type { OwnShipSummary, RoomSummary, ShipSummary, SystemSummary } from '../summary';
import { chargeFlow, liveSlots, stepsToFire } from '../weapons';
import { describeDrones, describeFoeWeapons, describeOwnWeapons } from './armament';
import { describeCrew } from './crew';

export function describeOwnShip(bridge: Bridge): OwnShipSummary {
  const { ship, fight, rules } = bridge;
  const weapons = describeOwnWeapons(bridge);
  return Object.assign(fromOutside(bridge), fromInside(ship), {
    weapons,
    stepsToFire: stepsToFire(weapons),
    missiles: ship.missiles,
    drones: describeDrones(bridge, SEES.charge),
    rooms: describeRooms(bridge, () => true),
    crew: crewOf(bridge).map((member) => describeCrew(bridge, member)),
    fallen: fight.fallen.filter(({ side }) => side === ship.side).map(({ id, name, number }) => ({ id, name, number })),
    startingHull: bridge.spec.startingHull ?? null,
    sparePower: sparePower(bridge),
    stepsSincePowerMoved: ship.powerMovedAt === null ? null : fight.steps - ship.powerMovedAt,
    presets: ship.presets.map(({ id, power, moment }) => ({ id, power: { ...power }, moment })),
    chargeFlow: chargeFlow(bridge),
    airFlow: rules.crewWork ? airRefill(ship) : 0,
    air: Math.round(meanAir(ship)),
    sensors: sensorLevel(bridge),
    hasPilot: hasPilot(bridge),
    jumpCharge: ship.jumpCharge / FULL_JUMP_CHARGE,
    stepsToJump: stepsToJump(bridge),
    standingOrder: ship.standingOrder,
    volley: oddsOf(bridge, liveSlots(bridge)),
  });
}

export function describeFoe(viewer: Bridge): ShipSummary {
  const { foe } = viewer;
  const level = sensorLevel(viewer);
  const weapons = describeFoeWeapons(foe, level);
  const crew = crewOf(foe).filter((member) => seesMember(viewer, member));
  return Object.assign(fromOutside(foe), level >= SEES.rooms ? fromInside(foe.ship) : UNSEEN_INSIDE, {
    weapons,
    stepsToFire: stepsToFire(weapons),
    missiles: level >= SEES.charge ? foe.ship.missiles : null,
    drones: describeDrones(foe, level),
    rooms: describeRooms(foe, (room) => level >= SEES.rooms || hasEyesIn(viewer, room)),
    crew: crew.length > 0 || level >= SEES.crew ? crew.map((member) => describeCrew(viewer, member)) : null,
  });
}

function fromOutside(bridge: Bridge) {
  const { ship, spec, fight } = bridge;
  return {
    side: ship.side,
    name: spec.name,
    hull: ship.hull,
    maxHull: spec.hull,
    flash: ship.flashSteps / FLASH_STEPS,
    shields: ship.shieldLayers,
    evasion: evasionPercent(bridge),
    cloaked: isCloaked(ship),
    reactor: reactorBars(bridge),
    stepsSinceFired: fight.steps - ship.firedAt,
    firingGap: ship.firingGap,
  };
}

const UNSEEN_INSIDE = { maxShields: null, shieldReturn: null, power: null, systems: null, doors: null };

function fromInside(ship: Ship) {
  return {
    maxShields: layersHeld(ship),
    shieldReturn: Math.min(1, ship.shieldSteps / LAYER_RETURN_STEPS),
    power: powerSplit(ship),
    systems: describeSystems(ship),
    doors: [...ship.doors],
  };
}

function describeSystems(ship: Ship): SystemSummary[] {
  return ship.systems.map((system) => ({
    id: system.id,
    bars: system.bars,
    power: system.power,
    broken: system.broken,
    locked: system.bars - system.broken - usableBars(system),
    level: levelOf(ship, system.id),
    mending: system.mending,
    manning: system.manning,
    hacked: system.hacked,
    effectSteps: system.effect?.steps ?? 0,
    rechargeSteps: Math.ceil(system.rechargeSteps),
  }));
}

function describeRooms({ ship, deck }: Bridge, isSeen: (room: number) => boolean): RoomSummary[] {
  return deck.rooms.map(({ id, system, index }) => {
    const { air, fire, breaches } = itemAt(ship.rooms, index);
    if (!isSeen(index)) return { id, system, air: null, fire: null, breaches: null };
    return { id, system, air: Math.floor(air), fire: Math.ceil(fire), breaches };
  });
}

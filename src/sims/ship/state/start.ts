import { stepsIn } from '../../../kernel/contract';
import { copyState } from '../../../kernel/copy';
import { idFrom } from '../../../kernel/fields';
import { itemAt } from '../../../kernel/lists';
import { newSheet } from '../../crew/sheet';
import { shipStat } from '../modifiers/modifier';
import type { Combatant } from './combatant';
import { deckOf, findRoom } from './deck';
import { SPOOL_STEPS_PER_BAR } from '../systems/engines';
import { stepsToNextStrike } from '../combat/hazards';
import { spreadOverGuns } from '../combat/gun-rooms';
import { startThreats } from '../combat/threats';
import { levelOf, type PowerRequest, settlePower } from '../combat/power';
import { divertPower, startingPresets } from '../combat/presets';
import type { Crew, Fight, Ship, ShipContext, ShipSetup, ShipSpec, Side, System } from '../schema';
import { layersHeld } from '../systems/shields';
import { SYSTEM_IDS } from '../systems/list';
import { homeTile } from '../crew/walking';
import { liveGuns } from '../combat/charging';
import { updateManning } from '../crew/work';
import { DEFINITIONS } from '../systems/all';
import { combatantOf } from './combatant-of';
import { updateRoomEffects } from '../crew/room-effects';
import { mostAir } from '../combat/air';

export function start(context: ShipContext): Fight {
  const { setup, random } = context;
  const fight: Fight = {
    outcome: null,
    ending: null,
    steps: 0,
    player: build(setup, 'player'),
    enemy: build(setup, 'enemy'),
    crew: [],
    fallen: [],
    shots: [],
    shotsMade: 0,
    hazardSteps: stepsToNextStrike(setup.hazard, random),
    lastHarmAt: 0,
    surrender: 'none',
    fleeAt: null,
  };
  if (setup.script) fight.script = { fired: [], surges: [], isLastStand: false };
  const player = combatantOf(fight, setup);
  for (const combatant of [player, player.foe]) {
    muster(combatant);
    if (setup.rules.crewWork) updateRoomEffects(combatant);
    powerUp(combatant);
    for (const room of combatant.ship.rooms) room.air = mostAir(combatant);
  }
  startThreats(player.foe, context);
  return fight;
}

function build(setup: ShipSetup, side: Side): Ship {
  const spec = setup[side];
  const deck = deckOf(spec);
  return {
    side,
    hull: Math.min(spec.hull, spec.startingHull ?? Infinity),
    flashSteps: 0,
    systems: spec.systems
      .map((system) => install(system, spec))
      .toSorted((a, b) => SYSTEM_IDS.indexOf(a.id) - SYSTEM_IDS.indexOf(b.id)),
    powerMovedAt: null,
    presets: [],
    moments: [],
    shieldLayers: 0,
    shieldSteps: 0,
    spoolSteps: 0,
    jumpCharge: 0,
    missiles: spec.missiles,
    weapons: spec.weapons.map(() => ({ charge: 0, armed: true, hold: false, target: setup.rules.aiming ? null : 0 })),
    firedAt: 0,
    firingGap: null,
    drones: spec.drones.map(() => ({ on: true, chargeSteps: 0 })),
    rooms: deck.rooms.map(() => ({ air: 100, fire: 0, breaches: 0, sealing: 0 })),
    doors: deck.doors.map(() => false),
    standingOrder: false,
  };
}

function install({ id, bars }: ShipSpec['systems'][number], { gunRooms }: ShipSpec): System {
  const { recharge, firstCharge } = DEFINITIONS[id];
  return {
    id,
    bars,
    power: 0,
    broken: 0,
    shed: 0,
    locks: [],
    mending: 0,
    wear: 0,
    manning: 0,
    hacked: false,
    effect: null,
    rechargeSteps: stepsIn(recharge?.firstSeconds ?? 0),
    ...(id === 'weapons' && gunRooms && { brokenGuns: gunRooms.map(() => 0) }),
    ...(firstCharge && { charge: firstCharge }),
  };
}

function muster(combatant: Combatant): void {
  const { fight, spec, side, deck, rules } = combatant;
  spec.crew.forEach(({ id: wanted, name, species, room: station, sheet, skills }, number) => {
    const id = idFrom(
      wanted,
      side,
      fight.crew.map((other) => other.id),
    );
    const tile = homeTile(combatant, findRoom(deck, station) ?? itemAt(deck.rooms, 0));
    const task = rules.crewWork && deck.roomAt(tile).system ? 'manning' : 'idle';
    const place = { aboard: side, tile, route: [], walkSteps: 0, doorSteps: 0, station, posted: false };
    const person = sheet ? { ...copyState(sheet), id, name } : newSheet(id, name, species.stats);
    const member: Crew = { side, number, skills: { ...skills }, task, ...person, ...place };
    if (sheet || spec.startingHull !== undefined) member.lowestHealth = member.health;
    fight.crew.push(member);
  });
  updateManning(combatant);
}

/** If the reactor cannot give the ship's usual split, air and the first shield layer come first. */
function powerUp(combatant: Combatant): void {
  const { ship, spec, rules } = combatant;
  const usual = spec.systems.map(({ id, power }): PowerRequest => [id, power]);
  const vital = usual.map(([id, power]): PowerRequest => [id, Math.min(power, DEFINITIONS[id].vitalBars)]);
  divertPower(combatant, [...vital, ...usual]);
  ship.powerMovedAt = null;
  ship.presets = startingPresets(combatant);
  // Broken last, so that the presets and the power both come back as the crew mend them.
  for (const system of spec.startsBroken ? ship.systems : []) {
    system.broken = Math.min(system.bars, spec.startsBroken?.[system.id] ?? 0);
    spreadOverGuns(system);
    settlePower(combatant, system);
  }
  if (!rules.shieldBanking) ship.shieldLayers = layersHeld(combatant);
  if (rules.engineSpool) ship.spoolSteps = levelOf(combatant.systems.engines) * SPOOL_STEPS_PER_BAR;
  const live = liveGuns(combatant);
  for (const gun of combatant.guns) gun.state.armed = live.includes(gun) || spec.gunRooms !== undefined;
  const precharge = shipStat(combatant, 'precharge') / 100;
  for (const { state, fullCharge } of live) state.charge = fullCharge * precharge;
}

import { manningOf } from '../combat/power';
import { stepsIn } from '../../../kernel/contract';
import { itemAt, range, sumOf } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import { clamp } from '../../../kernel/vector';
import type { Combatant, Craft } from '../state/combatant';
import { CHARACTERS } from '../ai/styles';
import { ION_LOCK_STEPS } from '../combat/damage';
import { findRoom } from '../state/deck';
import { reloadSteps } from '../combat/drone-bay';
import { FULL_JUMP_CHARGE, SPOOL_STEPS_PER_BAR } from '../systems/engines';
import { levelOf, type PowerRequest, settlePower } from '../combat/power';
import { divertPower } from '../combat/presets';
import { EFFECT_RECHARGE_SECONDS } from '../combat/recharge';
import type { ShipSpec, System } from '../schema';
import { LAYER_RETURN_STEPS, layersHeld } from '../systems/shields';
import type { Sighting } from './sighting';
import type { DroneSummary, ShipSummary, SystemSummary } from '../view/summary';
import { needsPower, type SystemId, SYSTEMS } from '../systems/list';
import { totalsOf, unmodified } from '../modifiers/modifier';
import { DEFINITIONS, inTurn } from '../systems/all';
import { GUN_ROOM_BARS, spreadOverGuns } from '../combat/gun-rooms';
import { secondRoomBars } from '../combat/breakage';

const MISSILES = { least: 2, most: 8 };
/** Of the last few points of hull lost, the chance that each one's broken bar is still unmended. */
const UNMENDED = { points: 4, percent: 50 };
/** The most that is guessed to be left of a clinging fire, a stun or a drone's time out of action. */
export const LINGERING_STEPS = stepsIn(6);
const IN_USE = inTurn(({ guess: { inUse } }) => (inUse ? { [inUse.turn]: inUse.bars } : {}));

export function imagineFittings(
  { summary: { enemy }, hazard, exterior }: Sighting,
  random: Random,
): Pick<ShipSpec, 'reactor' | 'missiles' | 'systems'> {
  const lasting = enemy.reactor - enemy.extraPower;
  const reactor = Math.max(0, Math.floor(unmodified(totalsOf(hazard.modifiers), 'reactor', lasting)));
  const fitted = exterior.traits?.flatMap(({ fits }) => fits?.systems ?? []) ?? [];
  if (exterior.gunRooms) fitted.push({ id: 'weapons', bars: exterior.gunRooms.length * GUN_ROOM_BARS + 1 });
  const guess = (id: SystemId) => {
    const least = Math.max(barsInUse(enemy, id), ...fitted.map((system) => (system.id === id ? system.bars : 0)));
    return {
      id,
      bars: clamp(Math.max(least, DEFINITIONS[id].guess.bars(reactor, random, least)), 1, SYSTEMS[id].mostBars),
    };
  };
  const systems = enemy.systems ?? enemy.rooms.flatMap(({ system }) => (system ? guess(system) : []));
  return {
    reactor,
    missiles: enemy.missiles ?? random.between(MISSILES.least, MISSILES.most),
    systems: systems.map(({ id, bars }) => ({ id, bars, power: needsPower(id) ? bars : 0 })),
  };
}

/** Brings a ship fresh from the yard to the state that this one seems to be in. */
export function imagineShip(combatant: Combatant, sighting: Sighting, random: Random): void {
  const { ship, fight } = combatant;
  const { enemy: seen, steps } = sighting.summary;
  if (seen.systems) seen.systems.forEach((sight, index) => copySystem(itemAt(ship.systems, index), sight, random));
  else guessSystems(combatant, sighting, random);
  placeBrokenBars(combatant, seen);
  placeBrokenGuns(combatant, seen);
  for (const system of ship.systems) DEFINITIONS[system.id].guess.restore?.(system, seen, combatant, random);

  const engines = levelOf(combatant.systems.engines);
  ship.hull = seen.hull;
  ship.powerMovedAt = null;
  ship.shieldLayers = Math.min(seen.shields, layersHeld(combatant));
  ship.shieldSteps = (seen.shieldReturn ?? random.next()) * LAYER_RETURN_STEPS;
  ship.spoolSteps = engines * SPOOL_STEPS_PER_BAR;
  ship.jumpCharge = Math.min(FULL_JUMP_CHARGE, random.between(steps, steps * Math.max(1, engines)));
  ship.firedAt = fight.steps - seen.stepsSinceFired;
  ship.firingGap = seen.firingGap;
  ship.doors = [...(seen.doors ?? ship.doors)];
  seen.rooms.forEach(({ air, fire, breaches, isClinging, isSealed }, index) => {
    if (isSealed) itemAt(ship.rooms, index).isSealed = true;
    if (isClinging) itemAt(ship.rooms, index).clingsUntil = steps + random.between(1, LINGERING_STEPS);
    Object.assign(itemAt(ship.rooms, index), { air: air ?? 100, fire: fire ?? 0, breaches: breaches ?? 0 });
  });
  seen.drones.forEach((sight, slot) => copyDrone(combatant, itemAt(combatant.craft, slot), sight, random));
  loadWeapons(combatant, seen, random);
}

/** Unseen, a system's first room is taken to have been hit first. */
function placeBrokenBars({ systems }: Combatant, { traits }: ShipSummary): void {
  for (const { shares, barsLeft } of traits) {
    const system = shares && systems[shares];
    if (system) system.brokenApart = Math.max(0, secondRoomBars(system) - (barsLeft ?? system.bars - system.broken));
  }
}

/** A gun room that is in sight is as it is seen. The rest share what is guessed to be broken. */
function placeBrokenGuns(combatant: Combatant, { rooms, systems }: ShipSummary): void {
  const { weapons } = combatant.systems;
  if (!weapons?.brokenGuns) return;
  spreadOverGuns(weapons);
  for (const { gun } of rooms)
    if (gun && gun.barsLeft !== null) weapons.brokenGuns[gun.slot] = GUN_ROOM_BARS - gun.barsLeft;
  if (systems) return;
  weapons.broken = sumOf(weapons.brokenGuns, (lost) => lost);
  settlePower(combatant, weapons);
}

/** What the ship must have, to be doing what it is seen to do. */
function barsInUse(seen: ShipSummary, id: SystemId): number {
  return DEFINITIONS[id].guess.inUse?.bars(seen) ?? 0;
}

function copySystem(system: System, sight: SystemSummary, random: Random): void {
  const { power, broken, mending, hacked, locked, effectSteps } = sight;
  const rechargeSteps = sight.rechargeSteps * manningOf(sight);
  const locks = range(locked).map(() => random.between(1, ION_LOCK_STEPS));
  const effect = effectSteps > 0 ? { steps: effectSteps, power } : null;
  Object.assign(system, { power, broken, mending, hacked, rechargeSteps, locks, effect } satisfies Partial<System>);
  if (sight.freePower > 0) system.freePower = sight.freePower;
}

function copyDrone({ foe, fight }: Combatant, { spec, state }: Craft, sight: DroneSummary, random: Random): void {
  const room = spec.role === 'boarding' ? findRoom(foe.deck, sight.room ?? '') : undefined;
  state.on = sight.on ?? true;
  state.chargeSteps = (sight.isScreening || room ? 1 : (sight.charge ?? random.next())) * reloadSteps(spec);
  if (sight.isDown) state.downUntil = fight.steps + random.between(1, LINGERING_STEPS);
  if (spec.role === 'boarding' && room) state.aboard = { room: room.index, health: (sight.health ?? 1) * spec.health };
  if (spec.role === 'hull') state.patched = spec.patches - (sight.patchesLeft ?? random.between(0, spec.patches));
}

/** The damage is put where the player has been aiming. */
function guessSystems(combatant: Combatant, { summary, own }: Sighting, random: Random): void {
  const { ship } = combatant;
  const { enemy: seen, player, steps } = summary;
  const systemAt = (room: string | null) => (room && combatant.spec.gunRooms?.includes(room) ? 'weapons' : room);
  const aimedAt = ship.systems.filter(({ id }) => player.weapons.some(({ target }) => systemAt(target) === id));
  for (const _ of range(Math.min(UNMENDED.points, seen.maxHull - seen.hull))) {
    const system = random.pick(aimedAt.length > 0 ? aimedAt : ship.systems);
    const proven = DEFINITIONS[system.id].guess.inUse?.mayBeBroken ? 0 : barsInUse(seen, system.id);
    if (system.bars - system.broken > proven && random.chance(UNMENDED.percent)) system.broken += 1;
  }

  const running = ship.systems.filter(({ id }) => DEFINITIONS[id].guess.isRunning?.(summary));
  for (const system of ship.systems) {
    const { recharge } = DEFINITIONS[system.id];
    const seconds = running.includes(system) && recharge?.effectSeconds;
    system.hacked = system.id === own.hacking;
    if (seconds) system.effect = { steps: random.between(1, stepsIn(itemAt(seconds, 1))), power: 1 };
    if (seconds) system.rechargeSteps = 0;
    else if (recharge && steps > system.rechargeSteps)
      system.rechargeSteps = random.between(0, Math.min(steps, stepsIn(EFFECT_RECHARGE_SECONDS)));
    else system.rechargeSteps = Math.max(0, system.rechargeSteps - steps);
  }
  const shown = IN_USE.map(([id, barsOf]): PowerRequest => [id, barsOf(seen)]);
  divertPower(combatant, [...running.map(({ id }): PowerRequest => [id, 1]), ...shown]);
}

/** Unseen charge follows the ship's rhythm. Weapons that fire at will may have started at any time before that. */
function loadWeapons(
  { ship, systems, guns, foe, fight, setup, rules }: Combatant,
  seen: ShipSummary,
  random: Random,
): void {
  const isStaggered = !setup.captain || CHARACTERS[setup.captain].fire === 'at_will';
  const bars = systems.weapons?.bars ?? 0;
  const pace = bars / Math.max(1, barsInUse(seen, 'weapons'));
  seen.weapons.forEach(({ charge, status, hold, target, draw, windUp, windUps }, slot) => {
    const { state: weapon, fullCharge: full } = itemAt(guns, slot);
    const headStart = isStaggered ? random.between(0, Math.min(ship.firedAt, full / draw)) : 0;
    const elapsed = fight.steps - ship.firedAt + headStart;
    weapon.charge = Math.round(charge === null ? Math.min(full - 1, elapsed * draw * pace) : charge * full);
    if (windUp) weapon.windUps = windUps ?? Math.min(windUp.times, Math.floor((ship.firedAt * draw) / full));
    weapon.hold = hold ?? !isStaggered;
    if (status !== null) weapon.armed = status !== 'disarmed';
    if (rules.aiming) weapon.target = findRoom(foe.deck, target ?? '')?.index ?? null;
  });
}

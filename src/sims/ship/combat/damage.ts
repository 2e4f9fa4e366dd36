import { stepsIn } from '../../../kernel/contract';
import { itemAt, range } from '../../../kernel/lists';
import { openBreach } from './air';
import { chainFrom } from './beams';
import { raisedScreens } from './drone-bay';
import { rollStat } from '../modifiers/roll';
import type { Combatant, Compartment } from '../state/combatant';
import { crewIn, hurt } from '../crew/members';
import { stun } from '../crew/stun';
import { evasionPercent } from '../systems/engines';
import { ignite } from './fire';
import { settlePower } from './power';
import { breakBars } from './breakage';
import type { Landing, Payload, Ship, ShipContext, System } from '../schema';
import { dropLayersTo, trimShields, layersAgainst } from '../systems/shields';
import { shipStat } from '../modifiers/modifier';
import { creditTrait } from '../traits/acting';

export const FLASH_STEPS = 12;
const CREW_DAMAGE_PER_POINT = 15;
export const ION_LOCK_STEPS = stepsIn(5);

/** What is left of a shot's damage past those layers; null if it is stopped. */
export function damagePast(payload: Payload, layers: number): number | null {
  if (layers === 0) return payload.damage;
  return payload.class === 'beam' && payload.damage > layers ? payload.damage - layers : null;
}

/** The hull that a shot takes, when it hits with that much damage left. */
export function hullTaken(payload: Payload, damage: number): number {
  return (payload.class === 'ion' || payload.class === 'bomb' ? 0 : damage) + (payload.hullDamage ?? 0);
}

/** In percent, against a ship with that evasion. */
export function dodgeChance(payload: Payload, evasion: number): number {
  return payload.class === 'beam' ? 0 : Math.max(0, evasion - (payload.tracking ?? 0));
}

/** Whether a shot that the shields stop costs them a layer. `turn` counts the rooms that a beam has swept. */
export function takesLayer(payload: Payload, turn: number): boolean {
  return payload.class === 'beam' ? turn < (payload.strips ?? 0) : payload.class !== 'ion';
}

/** A shot is dodged, else stopped by the shields or a shield drone, else taken by the room that it was aimed at. */
export function receiveShot(
  target: Combatant,
  payload: Payload,
  room: Compartment,
  landing: Landing,
  context: ShipContext,
  turn = 0,
): void {
  const { random, emit } = context;
  if (random.chance(dodgeChance(payload, evasionPercent(target)))) return emit({ kind: 'miss', ...landing });
  const damage = damagePast(payload, layersAgainst(payload, target.ship.shieldLayers));
  if (damage === null) return absorb(target, payload, landing, turn, context);
  const [screen] = payload.class === 'bomb' ? [] : raisedScreens(target);
  if (screen) {
    screen.state.chargeSteps = 0;
    return emit({ kind: 'shield_hit', ...landing, shields: target.ship.shieldLayers });
  }

  const hull = hullTaken(payload, damage);
  if (hull === 0 || rollStat(target, 'plating', context)) emit({ kind: 'room_hit', ...landing });
  else damageHull(target, hull, landing, context);
  const rooms = chainFrom(target.deck, room.plan.index, payload.chain ?? 0).map((at) =>
    itemAt(target.compartments, at),
  );
  if (rooms.length > 1) emit({ kind: 'shot_chained', side: target.side, rooms: rooms.map(({ plan }) => plan.id) });
  for (const struck of rooms) {
    if (struck.state.isSealed) continue;
    if (payload.class === 'ion') lockBars(target, struck.system, payload, context);
    if (target.rules.aiming) damageRoom(target, struck, payload, payload.class === 'ion' ? 0 : damage, context);
  }
}

export function lockStepsOf({ lockSeconds }: Payload): number {
  return lockSeconds ? stepsIn(lockSeconds) : ION_LOCK_STEPS;
}

export function fadeFlash(ship: Ship): void {
  if (ship.flashSteps > 0) ship.flashSteps -= 1;
}

export function wearOffIons(combatant: Combatant): void {
  for (const system of combatant.ship.systems) {
    if (system.locks.length === 0) continue;
    system.locks = system.locks.map((steps) => steps - 1).filter((steps) => steps > 0);
    settlePower(combatant, system);
  }
}

function absorb(target: Combatant, payload: Payload, landing: Landing, turn: number, context: ShipContext): void {
  const { ship } = target;
  if (payload.class === 'ion') {
    lockBars(target, target.systems.shields, payload, context);
    trimShields(target);
  } else if (takesLayer(payload, turn)) dropLayersTo(target, ship.shieldLayers - 1);
  context.emit({ kind: 'shield_hit', ...landing, shields: ship.shieldLayers });
}

export function damageHull({ ship, fight }: Combatant, damage: number, landing: Landing, { emit }: ShipContext): void {
  ship.hull = Math.max(0, ship.hull - damage);
  ship.flashSteps = FLASH_STEPS;
  fight.lastHarmAt = fight.steps;
  emit({ kind: 'hull_hit', ...landing, damage, hull: ship.hull });
}

export function damageRoom(
  target: Combatant,
  room: Compartment,
  payload: Payload,
  damage: number,
  context: ShipContext,
): void {
  if (damage > 0 && !isArmoured(target, room, context)) breakBars(target, room, damage, context);
  const wound = damage * CREW_DAMAGE_PER_POINT + payload.crewDamage;
  for (const member of crewIn(target, room.plan)) hurt(target, member, wound, 'shot', context);
  if (payload.stunSeconds) stun(target, room.plan, payload.stunSeconds, context);
  for (let point = 0; point < Math.max(1, damage); point++) {
    if (context.random.chance(payload.firePercent)) ignite(target, room, context, payload.clingSeconds);
    if (context.random.chance(payload.breachPercent)) openBreach(target, room, context);
  }
}

function isArmoured(target: Combatant, room: Compartment, context: ShipContext): boolean {
  if (room.system?.id !== 'weapons' || !context.random.chance(shipStat(target, 'gun_armour'))) return false;
  creditTrait(target, 'gun_armour', room.plan.id, context);
  return true;
}

function lockBars(target: Combatant, system: System | undefined, payload: Payload, { emit }: ShipContext): void {
  if (!system || payload.damage === 0) return;
  const locks = range(payload.damage).map(() => lockStepsOf(payload));
  system.locks = [...system.locks, ...locks].toSorted((a, b) => a - b).slice(-system.bars);
  settlePower(target, system);
  emit({ kind: 'system_locked', side: target.side, system: system.id });
}

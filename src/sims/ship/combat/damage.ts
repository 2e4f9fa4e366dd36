import { stepsIn } from '../../../kernel/contract';
import { range } from '../../../kernel/lists';
import { openBreach } from './air';
import { rollStat } from '../modifiers/roll';
import type { Combatant, Compartment } from '../state/combatant';
import { crewIn, hurt } from '../crew/members';
import { evasionPercent } from '../systems/engines';
import { ignite } from './fire';
import { settlePower } from './power';
import { breakBars } from './breakage';
import type { Landing, Payload, Ship, ShipContext, System } from '../schema';
import { dropLayersTo, trimShields, layersAgainst } from '../systems/shields';

export const FLASH_STEPS = 12;
const CREW_DAMAGE_PER_POINT = 15;
export const ION_LOCK_STEPS = stepsIn(5);

/** What is left of a shot's damage past those layers; null if it is stopped. */
export function damagePast(payload: Payload, layers: number): number | null {
  if (layers === 0) return payload.damage;
  return payload.class === 'beam' && payload.damage > layers ? payload.damage - layers : null;
}

export function sparesHull(payload: Payload): boolean {
  return payload.class === 'ion' || payload.class === 'bomb';
}

/** A shot is dodged, else stopped by the shields, else taken by the room that it was aimed at. */
export function receiveShot(
  target: Combatant,
  payload: Payload,
  room: Compartment,
  landing: Landing,
  context: ShipContext,
): void {
  const { random, emit } = context;
  if (payload.class !== 'beam' && random.chance(evasionPercent(target))) return emit({ kind: 'miss', ...landing });
  const damage = damagePast(payload, layersAgainst(payload, target.ship.shieldLayers));
  if (damage === null) return absorb(target, payload, landing, context);

  if (sparesHull(payload) || damage === 0 || rollStat(target, 'plating', context))
    emit({ kind: 'room_hit', ...landing });
  else damageHull(target, damage, landing, context);
  if (payload.class === 'ion') lockBars(target, room.system, damage, context);
  if (target.rules.aiming) damageRoom(target, room, payload, payload.class === 'ion' ? 0 : damage, context);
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

function absorb(target: Combatant, payload: Payload, landing: Landing, context: ShipContext): void {
  const { ship } = target;
  if (payload.class === 'ion') {
    lockBars(target, target.systems.shields, payload.damage, context);
    trimShields(target);
  } else if (payload.class !== 'beam') dropLayersTo(target, ship.shieldLayers - 1);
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
  if (room.system) breakBars(target, room.system, damage, context);
  const wound = damage * CREW_DAMAGE_PER_POINT + payload.crewDamage;
  for (const member of crewIn(target, room.plan)) hurt(target, member, wound, 'shot', context);
  for (let point = 0; point < Math.max(1, damage); point++) {
    if (context.random.chance(payload.firePercent)) ignite(target, room, context);
    if (context.random.chance(payload.breachPercent)) openBreach(target, room, context);
  }
}

function lockBars(target: Combatant, system: System | undefined, bars: number, { emit }: ShipContext): void {
  if (!system || bars === 0) return;
  system.locks = [...system.locks, ...range(bars).map(() => ION_LOCK_STEPS)].slice(-system.bars);
  settlePower(target, system);
  emit({ kind: 'system_locked', side: target.side, system: system.id });
}

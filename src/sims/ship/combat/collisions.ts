// Harm that a ship does with its own body: by ramming, and by blowing itself up.
import type { Landing, Payload, ShipContext } from '../schema';
import type { Combatant } from '../state/combatant';
import { evasionPercent } from '../systems/engines';
import { dropLayersTo } from '../systems/shields';
import { damageHull, damageRoom } from './damage';

const MOST_DODGE_PERCENT = 95;
/** The harm is spread over the hull, so only this much of it falls on one room and its crew. */
const MOST_ROOM_DAMAGE = 2;
const IMPACT: Payload = {
  class: 'missile',
  shots: 1,
  damage: 0,
  pierce: 0,
  crewDamage: 0,
  firePercent: 0,
  breachPercent: 0,
};

/** A ship is twice as easy to dodge as a shot. */
export function ramDodgePercent(target: Combatant): number {
  return Math.min(MOST_DODGE_PERCENT, evasionPercent(target) * 2);
}

/** Each shield layer takes a point of it. */
export function blastDamage({ ship }: Combatant, damage: number): number {
  return Math.max(0, damage - ship.shieldLayers);
}

export function ram(rammer: Combatant, damage: number, context: ShipContext): void {
  const { foe } = rammer;
  if (context.random.chance(ramDodgePercent(foe)))
    return context.emit({ kind: 'miss', ...landingOn(foe, 'ram', context) });
  strike(foe, 'ram', damage, context);
  const recoil = Math.floor(damage / 2);
  if (recoil > 0) damageHull(rammer, recoil, landingOn(rammer, 'ram', context), context);
}

export function overload(combatant: Combatant, damage: number, context: ShipContext): void {
  const { foe, ship } = combatant;
  const past = blastDamage(foe, damage);
  const shields = foe.ship.shieldLayers - (damage - past);
  if (past < damage) {
    dropLayersTo(foe, shields);
    context.emit({ kind: 'shield_hit', ...landingOn(foe, 'overload', context), shields });
  }
  if (past > 0) strike(foe, 'overload', past, context);
  ship.overloaded = true;
  damageHull(combatant, ship.hull, landingOn(combatant, 'overload', context), context);
}

function strike(target: Combatant, cause: Landing['class'], damage: number, context: ShipContext): void {
  const room = context.random.pick(target.compartments);
  const landing = { side: target.side, shot: ++target.fight.shotsMade, class: cause, room: room.plan.id };
  damageHull(target, damage, landing, context);
  damageRoom(target, room, IMPACT, Math.min(MOST_ROOM_DAMAGE, damage), context);
}

function landingOn({ side, fight, deck }: Combatant, cause: Landing['class'], { random }: ShipContext): Landing {
  return { side, shot: ++fight.shotsMade, class: cause, room: random.pick(deck.rooms).id };
}

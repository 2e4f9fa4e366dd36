// Charging: how the flow from Weapons is shared out.
import { stepsIn } from '../../kernel/contract';
import { itemAt } from '../../kernel/lists';
import { augmentShare } from './augments';
import type { Bridge } from './bridge';
import { findSystem, isHacked, levelOf, manningOf } from './power';
import type { ShipContext, WeaponSpec } from './schema';
import type { WeaponSummary } from './summary';

export const FLOW_PER_DRAW = 2;
/** Charge lost a second with no power, and under a hack. */
export const CHARGE_DRAIN = 2;
const HACKED_DRAIN = 3;

export function fullCharge(spec: WeaponSpec): number {
  return stepsIn(spec.charge);
}

export function spendsMissile(spec: WeaponSpec): boolean {
  return spec.class === 'missile' || spec.class === 'bomb';
}

export function isFull({ ship, spec }: Bridge, slot: number): boolean {
  return itemAt(ship.weapons, slot).charge >= fullCharge(itemAt(spec.weapons, slot));
}

export function unbrokenBars({ ship }: Bridge): number {
  const system = findSystem(ship, 'weapons');
  return system ? system.bars - system.broken : 0;
}

/** The armed weapons that have something to fire and bars to run on. Damage silences the last first. */
export function liveSlots(bridge: Bridge): number[] {
  const { ship, spec } = bridge;
  const live: number[] = [];
  let bars = unbrokenBars(bridge);
  for (let slot = 0; slot < ship.weapons.length; slot++) {
    const weapon = itemAt(spec.weapons, slot);
    if (!itemAt(ship.weapons, slot).armed || (spendsMissile(weapon) && ship.missiles === 0)) continue;
    bars -= weapon.draw;
    if (bars >= 0) live.push(slot);
  }
  return live;
}

/** Charge a second, for all weapons together. */
export function chargeFlow(bridge: Bridge): number {
  const { ship } = bridge;
  return levelOf(ship, 'weapons') * manningOf(ship, 'weapons') * (1 + augmentShare(bridge, 'weapon_speed'));
}

export function chargeWeapons(bridge: Bridge, live: number[], { emit }: ShipContext): void {
  const { ship, spec, rules } = bridge;
  const flow = chargeFlow(bridge);
  const hungry = live.filter((slot) => !isFull(bridge, slot));
  const share = evenShare(bridge, hungry, flow);
  for (let slot = 0; slot < ship.weapons.length; slot++) {
    const weapon = itemAt(ship.weapons, slot);
    const weaponSpec = itemAt(spec.weapons, slot);
    if (flow === 0 || !live.includes(slot)) {
      if (rules.chargeDrain)
        weapon.charge = Math.max(0, weapon.charge - (isHacked(ship, 'weapons') ? HACKED_DRAIN : CHARGE_DRAIN));
    } else if (hungry.includes(slot)) {
      weapon.charge = Math.min(fullCharge(weaponSpec), weapon.charge + Math.min(share, mostFlow(weaponSpec)));
      if (isFull(bridge, slot) && waitsWhenFull(bridge, slot)) emit({ kind: 'weapon_ready', side: ship.side, slot });
    }
  }
}

/** For each weapon, at the present power; null for one that is not charging. Those that fill and wait speed the rest. */
export function stepsToFull(bridge: Bridge): (number | null)[] {
  const { ship, spec } = bridge;
  const flow = chargeFlow(bridge);
  const due: (number | null)[] = ship.weapons.map(() => null);
  let sharing = flow > 0 ? liveSlots(bridge) : [];
  let filling = sharing.map((slot) => ({
    slot,
    missing: fullCharge(itemAt(spec.weapons, slot)) - itemAt(ship.weapons, slot).charge,
  }));
  for (let elapsed = 0; filling.length > 0;) {
    const share = evenShare(bridge, sharing, flow);
    const rateOf = (slot: number) => Math.min(share, mostFlow(itemAt(spec.weapons, slot)));
    const next = filling.reduce((a, b) => (b.missing / rateOf(b.slot) < a.missing / rateOf(a.slot) ? b : a));
    const steps = Math.max(0, next.missing / rateOf(next.slot));
    elapsed += steps;
    due[next.slot] = Math.ceil(elapsed);
    filling = filling.filter((other) => other !== next);
    for (const other of filling) other.missing -= steps * rateOf(other.slot);
    if (waitsWhenFull(bridge, next.slot)) sharing = sharing.filter((slot) => slot !== next.slot);
  }
  return due;
}

/** Until the ship can next be expected to fire: its first free weapon, or the last of those held for a volley. */
export function stepsToFire(weapons: Pick<WeaponSummary, 'hold' | 'stepsToFull'>[]): number | null {
  let firstFree = Infinity;
  let lastHeld: number | undefined;
  for (const { hold, stepsToFull: steps } of weapons) {
    if (steps === null) continue;
    if (hold) lastHeld = Math.max(lastHeld ?? 0, steps);
    else firstFree = Math.min(firstFree, steps);
  }
  const soonest = Math.min(firstFree, lastHeld ?? Infinity);
  return soonest === Infinity ? null : soonest;
}

export function waitsWhenFull({ ship }: Bridge, slot: number): boolean {
  const { hold, target } = itemAt(ship.weapons, slot);
  return hold || target === null;
}

function mostFlow(spec: WeaponSpec): number {
  return spec.draw * FLOW_PER_DRAW;
}

/** An equal part each, with what the small weapons cannot take passed on to the rest. */
function evenShare({ spec }: Bridge, slots: number[], flow: number): number {
  let share = flow / Math.max(1, slots.length);
  for (let pass = 1; pass < slots.length; pass++) {
    let left = flow;
    let takers = slots.length;
    for (const slot of slots) {
      const most = mostFlow(itemAt(spec.weapons, slot));
      if (most >= share) continue;
      left -= most;
      takers -= 1;
    }
    if (takers === 0 || takers === slots.length) break;
    share = left / takers;
  }
  return share;
}

// Charging: how the flow from Weapons is shared out.
import { shipStat } from '../modifiers/modifier';
import type { Combatant, Gun } from '../state/combatant';
import { gunBarsLeft } from './gun-rooms';
import { levelOf, manningOf } from './power';
import { type ShipContext, WEAPON_CLASSES, type WeaponSpec } from '../schema';
import type { WeaponSummary } from '../view/summary';

export const FLOW_PER_DRAW = 2;
/** Charge lost a second with no power, and under a hack. */
export const CHARGE_DRAIN = 2;
const HACKED_DRAIN = 3;

export function spendsMissile(spec: Pick<WeaponSpec, 'class' | 'makesOwnAmmo'>): boolean {
  return (spec.class === 'missile' || spec.class === 'bomb') && !spec.makesOwnAmmo;
}

/** The shots that a volley would fire from a weapon with this share of its charge. */
export function shotsLoaded({ shots, loadsSingly }: Pick<WeaponSpec, 'shots' | 'loadsSingly'>, share: number): number {
  return share >= 1 ? shots : loadsSingly ? Math.floor(share * shots) : 0;
}

/** After it has fired that many shots. */
export function spendCharge({ spec, state, fullCharge }: Gun, shots: number): void {
  state.charge = shots < spec.shots ? Math.max(0, state.charge - (fullCharge * shots) / spec.shots) : 0;
  if (!spec.windUp) return;
  state.windUps = Math.min(spec.windUp.times, (state.windUps ?? 0) + 1);
  state.charge += (fullCharge * state.windUps * spec.windUp.percent) / 100;
}

export function isFull({ state, fullCharge }: Gun): boolean {
  return state.charge >= fullCharge;
}

export function unbrokenBars({ systems: { weapons } }: Combatant): number {
  return weapons ? weapons.bars - weapons.broken : 0;
}

/** The armed weapons that have something to fire and bars to run on. Damage silences the last first, or the one in its gun room. */
export function liveGuns(combatant: Combatant): Gun[] {
  const live: Gun[] = [];
  const { weapons } = combatant.systems;
  let bars = unbrokenBars(combatant);
  for (const gun of combatant.guns) {
    if (!gun.state.armed || (combatant.ship.missiles === 0 && spendsMissile(gun.spec))) continue;
    bars -= gun.spec.draw;
    if (weapons?.brokenGuns ? gunBarsLeft(weapons, gun.slot) > 0 : bars >= 0) live.push(gun);
  }
  return live;
}

/** Charge a second, for all weapons together. */
export function chargeFlow(combatant: Combatant): number {
  const { weapons } = combatant.systems;
  return levelOf(weapons) * manningOf(weapons) * (1 + shipStat(combatant, 'weapon_speed') / 100);
}

export function chargeWeapons(combatant: Combatant, live: Gun[], { emit }: ShipContext): void {
  const { guns, rules, side, systems } = combatant;
  const flow = chargeFlow(combatant);
  if (rules.chargeDrain && (flow === 0 || live.length < guns.length)) {
    const drain = systems.weapons?.hacked ? HACKED_DRAIN : CHARGE_DRAIN;
    for (const gun of guns) if (flow === 0 || !live.includes(gun)) drainCharge(gun, drain);
  }
  if (flow === 0) return;
  const hungry = live.some(isFull) ? live.filter((gun) => !isFull(gun)) : live;
  const share = evenShare(hungry, flow);
  for (const gun of hungry) {
    gun.state.charge = Math.min(gun.fullCharge, gun.state.charge + Math.min(share, mostFlow(gun)));
    if (isFull(gun) && waitsWhenFull(gun)) emit({ kind: 'weapon_ready', side, slot: gun.slot });
  }
}

function drainCharge({ state }: Gun, drain: number): void {
  state.charge = Math.max(0, state.charge - drain);
  if (state.charge === 0 && state.windUps) state.windUps = 0;
}

/** For each weapon, at the present power; null for one that is not charging. Those that fill and wait speed the rest. */
export function stepsToFull(combatant: Combatant, live: Gun[]): (number | null)[] {
  const flow = chargeFlow(combatant);
  const due: (number | null)[] = combatant.guns.map(() => null);
  let sharing = flow > 0 ? live : [];
  let filling = sharing.map((gun) => ({ gun, missing: gun.fullCharge - gun.state.charge }));
  for (let elapsed = 0; filling.length > 0;) {
    const share = evenShare(sharing, flow);
    const rateOf = (gun: Gun) => Math.min(share, mostFlow(gun));
    const next = filling.reduce((a, b) => (b.missing / rateOf(b.gun) < a.missing / rateOf(a.gun) ? b : a));
    const steps = Math.max(0, next.missing / rateOf(next.gun));
    elapsed += steps;
    due[next.gun.slot] = Math.ceil(elapsed);
    filling = filling.filter((other) => other !== next);
    for (const other of filling) other.missing -= steps * rateOf(other.gun);
    if (waitsWhenFull(next.gun)) sharing = sharing.filter((gun) => gun !== next.gun);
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

export function waitsWhenFull({ state }: Gun): boolean {
  return state.hold || state.target === null;
}

export function inLandingOrder(guns: Gun[]): Gun[] {
  const rankOf = ({ spec }: Gun) => WEAPON_CLASSES.indexOf(spec.class);
  return guns.length > 1 ? guns.toSorted((a, b) => rankOf(a) - rankOf(b)) : guns;
}

export function mostFlow({ spec }: Pick<Gun, 'spec'>): number {
  return spec.draw * FLOW_PER_DRAW;
}

/** An equal part each, with what the small weapons cannot take passed on to the rest. */
function evenShare(guns: Gun[], flow: number): number {
  let share = flow / Math.max(1, guns.length);
  for (let pass = 1; pass < guns.length; pass++) {
    let left = flow;
    let takers = guns.length;
    for (const gun of guns) {
      if (mostFlow(gun) >= share) continue;
      left -= mostFlow(gun);
      takers -= 1;
    }
    if (takers === 0 || takers === guns.length) break;
    share = left / takers;
  }
  return share;
}

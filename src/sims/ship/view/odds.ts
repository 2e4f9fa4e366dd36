// What aiming shows. It asks the same functions that decide a hit, so it cannot drift from them.
import type { Combatant, Gun } from '../state/combatant';
import { damagePast, dodgeChance, hullTaken, takesLayer } from '../combat/damage';
import { raisedScreens } from '../combat/drone-bay';
import { evasionPercent } from '../systems/engines';
import { withPierce } from '../combat/pierce';
import { guardsAgainst } from '../combat/point-defence';
import { usableBars } from '../combat/power';
import type { Payload, WeaponSpec } from '../schema';
import { SEES, sensorLevel } from '../systems/sensors';
import { BARS_PER_LAYER, layersAgainst } from '../systems/shields';
import type { Odds } from './summary';
import { inLandingOrder } from '../combat/charging';

/** A ship's shields, as shots that are only imagined wear them down. */
export interface ShieldsLeft {
  layers: number;
  bars: number;
  /** Shield drones that are ready. */
  screens: number;
}

/** The damage that one shot does past the shields, or null if they stop it, which may cost them. */
export function damageAfter(shields: ShieldsLeft, payload: Payload, turn = 0): number | null {
  const damage = damagePast(payload, layersAgainst(payload, shields.layers));
  if (damage !== null && (shields.screens === 0 || payload.class === 'bomb')) return damage;
  if (damage !== null) shields.screens -= 1;
  else if (payload.class === 'ion') {
    shields.bars = Math.max(0, shields.bars - payload.damage);
    trimLayers(shields);
  } else if (takesLayer(payload, turn)) shields.layers -= 1;
  return null;
}

export function trimLayers(shields: ShieldsLeft): void {
  shields.layers = Math.min(shields.layers, Math.floor(shields.bars / BARS_PER_LAYER));
}

/** For these weapons landing together, wherever they are aimed. */
export function oddsOf(combatant: Combatant, guns: Gun[]): Odds {
  const { foe } = combatant;
  const odds: Odds = { hitPercent: 0, shots: 0, through: 0, damage: 0 };
  const shields = {
    layers: foe.ship.shieldLayers,
    bars: knownShieldBars(combatant),
    screens: raisedScreens(foe).length,
  };
  for (const { spec } of inLandingOrder(guns)) {
    const weapon = withPierce(combatant, spec);
    odds.hitPercent += hitPercent(foe, weapon) * weapon.shots;
    odds.shots += weapon.shots;
    for (let shot = 0; shot < weapon.shots; shot++) {
      const damage = damageAfter(shields, weapon, shot);
      if (damage === null) continue;
      odds.through += 1;
      odds.damage += hullTaken(weapon, damage);
    }
  }
  odds.hitPercent = Math.round(odds.hitPercent / Math.max(1, odds.shots));
  return odds;
}

/** A defence drone is counted as loaded, which it is unless it has just fired. */
function hitPercent(target: Combatant, weapon: WeaponSpec): number {
  if (weapon.class === 'beam') return 100;
  const guards = guardsAgainst(target, weapon.class);
  return guards.reduce(
    (percent, guard) => percent * (1 - guard.hitPercent / 100 / weapon.shots),
    100 - dodgeChance(weapon, evasionPercent(target)),
  );
}

/** Without Sensors, the layers are all there is to go by. */
function knownShieldBars(viewer: Combatant): number {
  const { ship, systems } = viewer.foe;
  const system = sensorLevel(viewer) >= SEES.rooms ? systems.shields : undefined;
  return system ? usableBars(system) : ship.shieldLayers * BARS_PER_LAYER;
}

// What aiming shows. It asks the same functions that decide a hit, so it cannot drift from them.
import type { Combatant, Gun } from '../state/combatant';
import { damagePast, sparesHull } from '../combat/damage';
import { evasionPercent } from '../systems/engines';
import { guardsAgainst } from '../combat/point-defence';
import { usableBars } from '../combat/power';
import type { WeaponSpec } from '../schema';
import { SEES, sensorLevel } from '../systems/sensors';
import { BARS_PER_LAYER, layersAgainst } from '../systems/shields';
import type { Odds } from './summary';
import { inLandingOrder } from '../combat/charging';

/** For these weapons landing together. */
export function oddsOf(combatant: Combatant, guns: Gun[]): Odds {
  const { foe } = combatant;
  const odds: Odds = { hitPercent: 0, shots: 0, through: 0, damage: 0 };
  let layers = foe.ship.shieldLayers;
  let shieldBars = knownShieldBars(combatant);
  for (const { spec: weapon } of inLandingOrder(guns)) {
    odds.hitPercent += hitPercent(foe, weapon) * weapon.shots;
    odds.shots += weapon.shots;
    for (let shot = 0; shot < weapon.shots; shot++) {
      const damage = damagePast(weapon, layersAgainst(weapon, layers));
      if (damage !== null) {
        odds.through += 1;
        if (!sparesHull(weapon)) odds.damage += damage;
      } else if (weapon.class === 'ion') {
        shieldBars = Math.max(0, shieldBars - weapon.damage);
        layers = Math.min(layers, Math.floor(shieldBars / BARS_PER_LAYER));
      } else if (weapon.class !== 'beam') layers -= 1;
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
    100 - evasionPercent(target),
  );
}

/** Without Sensors, the layers are all there is to go by. */
function knownShieldBars(viewer: Combatant): number {
  const { ship, systems } = viewer.foe;
  const system = sensorLevel(viewer) >= SEES.rooms ? systems.shields : undefined;
  return system ? usableBars(system) : ship.shieldLayers * BARS_PER_LAYER;
}

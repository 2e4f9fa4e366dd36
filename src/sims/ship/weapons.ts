import { stepsIn } from '../../kernel/contract';
import { itemAt } from '../../kernel/lists';
import { receiveShot } from './damage';
import { powerOf } from './power';
import type { Ship, ShipContext, WeaponSpec } from './schema';

export function fullCharge(spec: WeaponSpec): number {
  return stepsIn(spec.charge);
}

export function chargeAndFire(ship: Ship, target: Ship, context: ShipContext): void {
  const power = powerOf(ship, 'weapons');
  ship.weapons.forEach((weapon, slot) => {
    const spec = itemAt(context.setup[ship.side].weapons, slot);
    weapon.charge += power;
    if (weapon.charge < fullCharge(spec)) return;
    weapon.charge = 0;
    context.emit({ kind: 'shot_fired', side: ship.side, class: spec.class });
    receiveShot(target, spec, context);
  });
}

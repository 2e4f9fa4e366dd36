import { stepsIn } from '../../kernel/contract';
import { powerOf } from './power';
import type { Ship, ShipContext } from './schema';

export const BARS_PER_LAYER = 2;
export const LAYER_RETURN_STEPS = stepsIn(3);

export function layersHeld(ship: Ship): number {
  return Math.floor(powerOf(ship, 'shields') / BARS_PER_LAYER);
}

/** The timer counts on while shields are full or unpowered, so time saved up restores a layer at once. */
export function rechargeShields(ship: Ship, { emit }: ShipContext): void {
  const held = layersHeld(ship);
  ship.shieldLayers = Math.min(ship.shieldLayers, held);
  ship.shieldSteps += 1;
  while (ship.shieldSteps >= LAYER_RETURN_STEPS && ship.shieldLayers < held) {
    ship.shieldSteps -= LAYER_RETURN_STEPS;
    ship.shieldLayers += 1;
    emit({ kind: 'shield_restored', side: ship.side, shields: ship.shieldLayers });
  }
}

export function absorb(ship: Ship, { emit }: ShipContext): void {
  ship.shieldLayers -= 1;
  emit({ kind: 'shield_hit', side: ship.side, shields: ship.shieldLayers });
}

import { stepsIn } from '../../kernel/contract';
import { augmentShare } from './augments';
import type { Bridge } from './bridge';
import { manningOf } from './power';
import type { ShipContext } from './schema';

export const BARS_PER_LAYER = 2;
export const LAYER_RETURN_STEPS = stepsIn(3);
export const ODD_BAR_SPEED = 2;
const HACKED_LAYER_STEPS = stepsIn(1.5);

export function layersHeld({ systems }: Bridge): number {
  return Math.floor((systems.shields?.power ?? 0) / BARS_PER_LAYER);
}

/** What the shield timer gains in a step. */
function shieldSpeed(bridge: Bridge): number {
  const { systems, rules } = bridge;
  if (rules.shieldBanking) return 1;
  const hasOddBar = (systems.shields?.power ?? 0) % BARS_PER_LAYER > 0;
  return manningOf(systems.shields) * (hasOddBar ? ODD_BAR_SPEED : 1) * (1 + augmentShare(bridge, 'shield_speed'));
}

export function rechargeShields(bridge: Bridge, { emit }: ShipContext): void {
  const { ship, systems, rules, fight } = bridge;
  const held = layersHeld(bridge);
  trimShields(bridge);
  if (systems.shields?.hacked) {
    if (fight.steps % HACKED_LAYER_STEPS === 0) dropLayersTo(bridge, Math.max(0, ship.shieldLayers - 1));
    return;
  }
  ship.shieldSteps = rules.shieldBanking || ship.shieldLayers < held ? ship.shieldSteps + shieldSpeed(bridge) : 0;
  while (ship.shieldSteps >= LAYER_RETURN_STEPS && ship.shieldLayers < held) {
    ship.shieldSteps -= LAYER_RETURN_STEPS;
    ship.shieldLayers += 1;
    emit({ kind: 'shield_restored', side: ship.side, shields: ship.shieldLayers });
  }
}

/** Layers that the power no longer holds are lost. */
export function trimShields(bridge: Bridge): void {
  const held = layersHeld(bridge);
  if (bridge.ship.shieldLayers > held) dropLayersTo(bridge, held);
}

export function dropLayersTo({ ship, rules }: Bridge, layers: number): void {
  ship.shieldLayers = layers;
  if (!rules.shieldBanking) ship.shieldSteps = 0;
}

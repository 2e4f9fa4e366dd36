import { stepsIn } from '../../../kernel/contract';
import { shipStat } from '../modifiers/modifier';
import type { Combatant } from '../state/combatant';
import { manningOf } from '../combat/power';
import type { ShipContext } from '../schema';

export const BARS_PER_LAYER = 2;
export const LAYER_RETURN_STEPS = stepsIn(3);
export const ODD_BAR_SPEED = 2;
const HACKED_LAYER_STEPS = stepsIn(1.5);

export function layersHeld({ systems }: Combatant): number {
  return Math.floor((systems.shields?.power ?? 0) / BARS_PER_LAYER);
}

/** What the shield timer gains in a step. */
function shieldSpeed(combatant: Combatant): number {
  const { systems, rules } = combatant;
  if (rules.shieldBanking) return 1;
  const hasOddBar = (systems.shields?.power ?? 0) % BARS_PER_LAYER > 0;
  return manningOf(systems.shields) * (hasOddBar ? ODD_BAR_SPEED : 1) * (1 + shipStat(combatant, 'shield_speed') / 100);
}

export function rechargeShields(combatant: Combatant, { emit }: ShipContext): void {
  const { ship, systems, rules, fight } = combatant;
  const held = layersHeld(combatant);
  trimShields(combatant);
  if (systems.shields?.hacked) {
    if (fight.steps % HACKED_LAYER_STEPS === 0) dropLayersTo(combatant, Math.max(0, ship.shieldLayers - 1));
    return;
  }
  ship.shieldSteps = rules.shieldBanking || ship.shieldLayers < held ? ship.shieldSteps + shieldSpeed(combatant) : 0;
  while (ship.shieldSteps >= LAYER_RETURN_STEPS && ship.shieldLayers < held) {
    ship.shieldSteps -= LAYER_RETURN_STEPS;
    ship.shieldLayers += 1;
    emit({ kind: 'shield_restored', side: ship.side, shields: ship.shieldLayers });
  }
}

/** Layers that the power no longer holds are lost. */
export function trimShields(combatant: Combatant): void {
  const held = layersHeld(combatant);
  if (combatant.ship.shieldLayers > held) dropLayersTo(combatant, held);
}

export function dropLayersTo({ ship, rules }: Combatant, layers: number): void {
  ship.shieldLayers = layers;
  if (!rules.shieldBanking) ship.shieldSteps = 0;
}

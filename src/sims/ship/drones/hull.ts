import { FLASH_STEPS } from '../combat/damage';
import type { DroneOf, ShipContext } from '../schema';
import type { Combatant, Craft } from '../state/combatant';
import { STEPS_PER_TICK } from '../state/ticks';

/** It puts back one point of a hit that has only just landed, so dragging a fight out mends nothing. */
export function runWelder(
  { ship, side, spec: design }: Combatant,
  { state }: Craft,
  spec: DroneOf<'hull'>,
  { emit }: ShipContext,
): void {
  const patched = state.patched ?? 0;
  const isFresh = ship.flashSteps > FLASH_STEPS - STEPS_PER_TICK;
  if (!isFresh || patched >= spec.patches || ship.hull === 0 || ship.hull >= design.hull) return;
  ship.hull += 1;
  // No longer fresh, so that a second drone cannot patch the same hole.
  ship.flashSteps = FLASH_STEPS - STEPS_PER_TICK;
  Object.assign(state, { chargeSteps: 0, patched: patched + 1 });
  emit({ kind: 'hull_patched', side, hull: ship.hull });
}

import type { Side } from '../../../../sims/ship/schema';
import { faded, type Pen, polygon } from '../../../render/pen/shapes';
import { allowsFlashes } from '../../../theme/comfort';
import { PALETTE } from '../../../theme/palette';
import { fight } from '../connection';
import type { Placement } from './placement';

const FLASH_OPACITY = 0.5;

/** A flash fades by steps, so one begun on the last step would otherwise stay for good. */
export function flashOf(side: Side): number {
  const { summary, status } = fight.current();
  return status === 'realtime' ? summary[side].flash : 0;
}

export function paintHullFlash(pen: Pen, { side, hull }: Placement): void {
  const flash = flashOf(side);
  if (flash === 0 || !allowsFlashes()) return;
  const style = { fill: faded(PALETTE.harm, FLASH_OPACITY * flash), stroke: faded(PALETTE.harm, flash), lineWidth: 3 };
  polygon(pen, hull.outline, style);
}

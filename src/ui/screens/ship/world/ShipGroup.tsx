import { type ReactNode, useRef } from 'react';
import { Group, type GroupNode } from '../../../render/konva';
import { useWorldFrame } from '../../../render/world-frame';
import { allowsMotion } from '../../../theme/comfort';
import type { Placement } from './placement';
import { flashOf } from './hull-flash';

/** In hull units. */
const NUDGE = 4;
/** One knock and back, because each move redraws the ship's body. */
const NUDGED_ABOVE = 0.5;

/** Its children are drawn in hull units, and are knocked astern with the ship when it is hit. */
export function ShipGroup({ placement, children }: { placement: Placement; children: ReactNode }) {
  const ref = useRef<GroupNode>(null);
  useWorldFrame(() => {
    const isKnocked = flashOf(placement.side) > NUDGED_ABOVE && allowsMotion();
    ref.current?.x(placement.x - placement.facing * (isKnocked ? Math.round(NUDGE * placement.scale) : 0));
  });
  return (
    <Group
      ref={ref}
      x={placement.x}
      y={placement.y}
      scaleX={placement.scale * placement.facing}
      scaleY={placement.scale}
    >
      {children}
    </Group>
  );
}

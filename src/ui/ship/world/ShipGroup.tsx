import type { Group as KonvaGroup } from 'konva/lib/Group';
import { type ReactNode, useRef } from 'react';
import { Group } from '../../kit/canvas/konva';
import { markMoved, useWorldFrame } from '../../kit/canvas/world-frame';
import { allowsMotion } from '../../kit/comfort';
import type { Berth } from './berths';
import { flashOf } from './hull-flash';

/** In hull units. */
const NUDGE = 4;
/** One knock and back, because each move redraws the still layer. */
const NUDGED_ABOVE = 0.5;

/** Its children are drawn in hull units, and are knocked astern with the ship when it is hit. */
export function ShipGroup({ berth, children }: { berth: Berth; children: ReactNode }) {
  const ref = useRef<KonvaGroup>(null);
  useWorldFrame(() => {
    const isKnocked = flashOf(berth.side) > NUDGED_ABOVE && allowsMotion();
    const x = berth.x - berth.facing * (isKnocked ? Math.round(NUDGE * berth.scale) : 0);
    if (!ref.current || ref.current.x() === x) return;
    ref.current.x(x);
    markMoved(ref.current);
  });
  return (
    <Group ref={ref} x={berth.x} y={berth.y} scaleX={berth.scale * berth.facing} scaleY={berth.scale}>
      {children}
    </Group>
  );
}

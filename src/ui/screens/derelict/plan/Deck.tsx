import type { Group as KonvaGroup } from 'konva/lib/Group';
import { useLayoutEffect, useRef } from 'react';
import type { DerelictSummary } from '../../../../sims/derelict/summary';
import { Drawing } from '../../../render/Drawing';
import { Group } from '../../../render/konva';
import type { Pen } from '../../../render/pen/shapes';
import { markMoved, useWorldFrame } from '../../../render/world-frame';
import type { Lens } from './camera';
import { paintHull } from './hull';
import { paintCorridors, paintRoute, paintTrail } from './passages';
import { paintFloor, paintSigns } from './rooms';
import { paintRoomsInSight } from './sight';
import { paintVaultPointer } from './vault-pointer';
import type { View } from './view';

/** All that is still between steps, drawn again only then or while the view moves. */
export function Deck({ lens, view, summary }: { lens: Lens; view: View; summary: DerelictSummary }) {
  const group = useRef<KonvaGroup>(null);
  const redraw = () => group.current && markMoved(group.current);
  useLayoutEffect(() => void redraw());
  useWorldFrame((elapsedMs) => lens.glideTo(view, elapsedMs) && redraw());

  function paint(pen: Pen, shown: View): void {
    paintHull(pen, shown, summary.bounds);
    paintCorridors(pen, shown, summary);
    paintRoomsInSight(pen, shown, summary, paintFloor);
    paintTrail(pen, shown, summary);
    paintRoute(pen, shown, summary);
    paintRoomsInSight(pen, shown, summary, paintSigns);
    paintVaultPointer(pen, shown, summary);
  }

  return (
    <Group ref={group}>
      <Drawing paint={(pen) => lens.paint(pen, (shown) => paint(pen, shown))} />
    </Group>
  );
}

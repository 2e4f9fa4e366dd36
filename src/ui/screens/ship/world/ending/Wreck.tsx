import { useMemo, useState } from 'react';
import { MovingDrawing } from '../../../../render/Drawing';
import type { VisualEffects } from '../../../../render/visual-effects';
import { steady, Tween } from '../../../../render/tween';
import type { Placement } from '../placement';
import { ShipGroup } from '../ShipGroup';
import { BREAK_UP_MS, breakUp, explosion, paintWreckage } from './wreckage';

/** Takes the place of a ship with no hull left, and blows up as it appears. */
export function Wreck({ placement, effects }: { placement: Placement; effects: VisualEffects }) {
  const pieces = useMemo(() => breakUp(placement), [placement]);
  const [ageMs] = useState(() => new Tween(0, steady(1)));
  function move(elapsedMs: number): boolean {
    if (ageMs.value === 0 && !ageMs.isMoving) effects.add(...explosion(placement, effects.random));
    return ageMs.moveTo(BREAK_UP_MS, elapsedMs);
  }
  return (
    <ShipGroup placement={placement}>
      <MovingDrawing paint={(pen) => paintWreckage(pen, pieces, ageMs.value)} move={move} />
    </ShipGroup>
  );
}

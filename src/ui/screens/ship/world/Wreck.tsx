import { useMemo, useRef } from 'react';
import { Drawing } from '../../../render/Drawing';
import type { VisualEffects } from '../../../render/visual-effects';
import { useWorldFrame } from '../../../render/world-frame';
import type { Placement } from './placement';
import { ShipGroup } from './ShipGroup';
import { breakUp, explosion, paintWreckage } from './wreckage';

/** Takes the place of a ship with no hull left, and blows up as it appears. */
export function Wreck({ placement, effects }: { placement: Placement; effects: VisualEffects }) {
  const pieces = useMemo(() => breakUp(placement), [placement]);
  const ageMs = useRef<number | null>(null);
  useWorldFrame((elapsedMs) => {
    if (ageMs.current === null) effects.add(...explosion(placement, effects.random));
    ageMs.current = (ageMs.current ?? 0) + elapsedMs;
  });
  return (
    <ShipGroup placement={placement}>
      <Drawing paint={(pen) => paintWreckage(pen, pieces, ageMs.current ?? 0)} />
    </ShipGroup>
  );
}

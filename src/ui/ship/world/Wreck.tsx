import { useMemo, useRef } from 'react';
import { Drawing } from '../../kit/canvas/Drawing';
import type { Effects } from '../../kit/canvas/effects';
import { useWorldFrame } from '../../kit/canvas/world-frame';
import type { Berth } from './berths';
import { ShipGroup } from './ShipGroup';
import { breakUp, explosion, paintWreckage } from './wreckage';

/** Takes the place of a ship with no hull left, and blows up as it appears. */
export function Wreck({ berth, effects }: { berth: Berth; effects: Effects }) {
  const pieces = useMemo(() => breakUp(berth), [berth]);
  const ageMs = useRef<number | null>(null);
  useWorldFrame((elapsedMs) => {
    if (ageMs.current === null) effects.add(...explosion(berth, effects.random));
    ageMs.current = (ageMs.current ?? 0) + elapsedMs;
  });
  return (
    <ShipGroup berth={berth}>
      <Drawing paint={(pen) => paintWreckage(pen, pieces, ageMs.current ?? 0)} />
    </ShipGroup>
  );
}

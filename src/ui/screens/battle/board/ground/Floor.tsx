import type { Group as KonvaGroup } from 'konva/lib/Group';
import { useCallback, useLayoutEffect, useMemo, useRef } from 'react';
import { CachedDrawing, Drawing } from '../../../../render/Drawing';
import { grown } from '../../../../render/geometry';
import { Group } from '../../../../render/konva';
import type { Pen } from '../../../../render/pen/shapes';
import { markMoved } from '../../../../render/world-frame';
import { usePlayback } from '../../playback/playback';
import { paintStain } from '../bodies';
import { paintDeck, withinFrame } from './deck';
import { paintFog } from './elements';
import { type Marking, paintArrows, paintZones } from '../markings';
import { middleOf, toWindow, type View } from '../view';

/** The deck, and all that lies flat on it. */
export function Floor({ view, markings }: { view: View; markings: Marking[] }) {
  // As one string, which is equal from round to round where the rows' array is not.
  const map = usePlayback(({ shown }) => shown.map.join('\n'));
  const scenery = usePlayback(({ shown }) => (shown.rules.scenery === 'field' ? 'field' : 'deck'));
  // The fog follows the units as they are shown moving.
  const foggy = usePlayback(({ shown }) => (shown.rules.fog ? shown : null));
  const box = useMemo(() => grown(view.frame, view.rim + 2), [view]);
  const paint = useCallback((pen: Pen) => paintDeck(pen, view, map.split('\n'), scenery), [view, map, scenery]);

  const group = useRef<KonvaGroup>(null);
  useLayoutEffect(() => {
    if (group.current) markMoved(group.current);
  });

  function paintMarkings(pen: Pen): void {
    for (const unit of usePlayback.getState().shown.units)
      if (unit.status === 'dead') paintStain(pen, view, unit, toWindow(view, middleOf(unit)));
    if (foggy) paintFog(pen, view, foggy);
    paintZones(pen, view, markings);
    paintArrows(
      pen,
      view,
      markings.filter(({ kind }) => kind === 'route'),
    );
  }

  return (
    <Group ref={group}>
      <CachedDrawing paint={paint} box={box} />
      <Drawing paint={(pen) => withinFrame(pen, view, () => paintMarkings(pen))} />
    </Group>
  );
}

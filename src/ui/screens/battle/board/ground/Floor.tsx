import { lazy, Suspense, useCallback, useMemo } from 'react';
import { toWindow } from '../../../../render/camera';
import { CachedDrawing, Drawing } from '../../../../render/Drawing';
import { grown } from '../../../../render/geometry';
import { Group } from '../../../../render/konva';
import type { Pen } from '../../../../render/pen/shapes';
import { usePlayback } from '../../playback/playback';
import { paintStain } from '../bodies';
import { paintDeck, withinFrame } from './deck';
import { paintFog } from './elements';
import { type Marking, paintArrows, paintZones } from '../markings/markings';
import { paintObjectiveFloor } from '../objective/marks';
import { type BoardCamera, middleOf } from '../camera';

// It brings the ship's systems with it, which no other battle needs.
const ShipRooms = lazy(() => import('./ShipRooms'));

/** The deck, and all that lies flat on it. */
export function Floor({ camera, markings }: { camera: BoardCamera; markings: Marking[] }) {
  // As one string, which is equal from round to round where the rows' array is not.
  const map = usePlayback(({ shown }) => shown.map.join('\n'));
  const scenery = usePlayback(({ shown }) => (shown.rules.scenery === 'field' ? 'field' : 'deck'));
  // The fog follows the units as they are shown moving.
  const foggy = usePlayback(({ shown }) => (shown.rules.fog ? shown : null));
  const withObjective = usePlayback(({ shown }) => (shown.objective ? shown : null));
  const rooms = usePlayback(({ shown }) => (shown.objective?.kind === 'repel' ? shown.objective.rooms : null));
  const isShip = rooms !== null;
  const box = useMemo(() => grown(camera.frame, camera.rim + 2), [camera]);
  const paint = useCallback(
    (pen: Pen) => paintDeck(pen, camera, map.split('\n'), scenery, isShip),
    [camera, map, scenery, isShip],
  );

  function paintMarkings(pen: Pen): void {
    if (withObjective) paintObjectiveFloor(pen, camera, withObjective);
    for (const unit of usePlayback.getState().shown.units)
      if (unit.status === 'dead') paintStain(pen, camera, unit, toWindow(camera, middleOf(unit)));
    if (foggy) paintFog(pen, camera, foggy);
    paintZones(pen, camera, markings);
    paintArrows(
      pen,
      camera,
      markings.filter(({ kind }) => kind === 'route'),
    );
  }

  return (
    <>
      <CachedDrawing paint={paint} box={box} />
      <Group>
        <Suspense>{rooms && <ShipRooms camera={camera} rooms={rooms} />}</Suspense>
      </Group>
      <Drawing paint={(pen) => withinFrame(pen, camera, () => paintMarkings(pen))} />
    </>
  );
}

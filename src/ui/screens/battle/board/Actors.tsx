import { useState } from 'react';
import { Drawing } from '../../../render/Drawing';
import type { Pen } from '../../../render/pen/shapes';
import { paintTags } from '../../../render/pen/tags';
import { useWorldFrame } from '../../../render/world-frame';
import { playhead, usePlayback } from '../playback/playback';
import { useSelection } from '../selection';
import { paintBodies } from './bodies';
import { paintBolts } from './bolts';
import { withinFrame } from './ground/deck';
import { paintFires, paintRain } from './ground/elements';
import { type Marking, paintArrows, tagsOf } from './markings';
import { paintNameplates } from './nameplates';
import { paintObjectiveMarks } from './objective/marks';
import { UnitPoses } from './poses';
import type { BoardCamera } from './camera';

/** All that moves, and all that is drawn over it. */
export function Actors({ camera, markings }: { camera: BoardCamera; markings: Marking[] }) {
  const [poses] = useState(() => new UnitPoses());
  useWorldFrame((elapsedMs) => poses.move(usePlayback.getState().shown, playhead(), elapsedMs));
  const strikes = markings.filter(({ kind }) => kind === 'strike');
  const tags = tagsOf(camera, markings);

  function paint(pen: Pen): void {
    const { shown, actor } = usePlayback.getState();
    const { units, inspected } = useSelection.getState();
    const [inSight, playing] = [poses.inSight(), playhead()];
    const paintField = () => {
      paintFires(pen, camera, shown);
      paintBodies(pen, camera, inSight, actor ? [actor] : units);
      paintArrows(pen, camera, strikes);
    };
    withinFrame(pen, camera, paintField, camera.rim / 2);
    withinFrame(pen, camera, () => paintObjectiveMarks(pen, camera, shown, inSight));
    if (shown.weather === 'thunderstorm') withinFrame(pen, camera, () => paintRain(pen, camera));
    paintNameplates(pen, camera, inSight, [inspected, ...units]);
    if (playing) withinFrame(pen, camera, () => paintBolts(pen, camera, shown, playing), camera.rim * 2);
    paintTags(pen, tags);
  }

  return <Drawing paint={paint} />;
}

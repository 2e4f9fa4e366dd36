import { useState } from 'react';
import { Drawing } from '../../../render/Drawing';
import { toWindow } from '../../../render/camera';
import type { Box } from '../../../render/geometry';
import type { Labels } from '../../../render/labels';
import type { Pen } from '../../../render/pen/shapes';
import { useWorldFrame } from '../../../render/world-frame';
import { playhead, usePlayback } from '../playback/playback';
import { useSelection } from '../selection';
import { paintBodies } from './bodies';
import { paintBolts } from './bolts';
import { withinFrame } from './ground/deck';
import { paintFires, paintRain } from './ground/elements';
import { roomNameBox } from './ground/room-names';
import { type Marking, paintArrows, tagsOf } from './markings/markings';
import { bodyBox, nameplatesOf, paintHealthBars } from './nameplates';
import { objectiveLabels, paintObjectiveMarks } from './objective/marks';
import { UnitPoses } from './poses';
import { type BoardCamera, isInFrame } from './camera';

interface ActorsProps {
  camera: BoardCamera;
  markings: Marking[];
  labels: Labels;
  /** The part of the window that labels keep to. */
  bounds: Box;
}

/** All that moves, and all that is drawn over it. */
export function Actors({ camera, markings, labels, bounds }: ActorsProps) {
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
    const inFrame = inSight.filter(({ at }) => isInFrame(camera, toWindow(camera, at)));
    paintHealthBars(pen, camera, inFrame);
    const standing = inFrame.filter(({ unit }) => unit.status === 'active');
    const words = [
      ...objectiveLabels(camera, shown, inSight),
      ...nameplatesOf(camera, standing, [inspected, ...units]),
      ...tags,
    ];
    if (playing) withinFrame(pen, camera, () => paintBolts(pen, camera, shown, playing, words), camera.rim * 2);
    const rooms = shown.objective?.kind === 'repel' ? shown.objective.rooms : [];
    const keepClear = [
      ...standing.map((unitPose) => bodyBox(camera, unitPose)),
      ...rooms.flatMap((room) => roomNameBox(camera, room) ?? []),
    ];
    labels.paint(pen, words, keepClear, bounds);
  }

  return <Drawing paint={paint} />;
}

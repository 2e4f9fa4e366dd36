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
import { Puppets } from './puppets';
import type { View } from './view';

/** All that moves, and all that is drawn over it. */
export function Actors({ view, markings }: { view: View; markings: Marking[] }) {
  const [puppets] = useState(() => new Puppets());
  useWorldFrame((elapsedMs) => puppets.move(usePlayback.getState().shown, playhead(), elapsedMs));
  const strikes = markings.filter(({ kind }) => kind === 'strike');
  const tags = tagsOf(view, markings);

  function paint(pen: Pen): void {
    const { shown, actor } = usePlayback.getState();
    const { units, inspected } = useSelection.getState();
    const [inSight, playing] = [puppets.inSight(), playhead()];
    const paintField = () => {
      paintFires(pen, view, shown, puppets.timeMs);
      paintBodies(pen, view, inSight, puppets.timeMs, actor ? [actor] : units);
      paintArrows(pen, view, strikes);
    };
    withinFrame(pen, view, paintField, view.rim / 2);
    if (shown.weather === 'thunderstorm') withinFrame(pen, view, () => paintRain(pen, view, puppets.timeMs));
    paintNameplates(pen, view, inSight, [inspected, ...units]);
    if (playing) withinFrame(pen, view, () => paintBolts(pen, view, shown, playing), view.rim * 2);
    paintTags(pen, tags);
  }

  return <Drawing paint={paint} />;
}

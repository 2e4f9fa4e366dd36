import { useCallback, useRef, useState } from 'react';
import { stampSky } from '../../../art/skies/paint-sky';
import { MovingDrawing } from '../../../render/Drawing';
import { VisualEffects } from '../../../render/visual-effects';
import type { Box } from '../../../render/geometry';
import type { PicturePainter } from '../../../render/Picture';
import { type Pen, rectangle } from '../../../render/pen/shapes';
import { useBox } from '../../../render/use-box';
import { World } from '../../../render/World';
import { steady, Tween } from '../../../render/tween';
import type { MapLayout } from './layout';
import { paintBeacons } from './paint-beacons';
import { paintFleet } from './paint-fleet';
import { paintLinks } from './paint-links';
import { ShipMarker } from './ShipMarker';
import styles from './StarMap.module.css';

/** In map units a millisecond. */
const FLEET_PACE = steady(0.16);
/** Over the sky, so that the beacons are not lost in it. */
const VEIL = '#060a1390';

/** Draws the layout over its parent, and space behind the whole window. */
export function Sky({ layout }: { layout: MapLayout }) {
  const ref = useRef<HTMLDivElement>(null);
  const frame = useBox(ref);
  const [effects] = useState(() => new VisualEffects());
  const { sector } = layout.map;
  const backdrop = useCallback<PicturePainter>(
    (pen, size) => {
      stampSky(pen, size, sector);
      rectangle(pen, { x: 0, y: 0, ...size }, { fill: VEIL });
    },
    [sector],
  );
  return (
    <div ref={ref} className={styles.frame}>
      {frame && (
        <World
          backdrop={backdrop}
          still={<StillMap layout={layout} frame={frame} />}
          actors={<ShipMarker layout={layout} frame={frame} effects={effects} />}
          effects={effects}
          ignoresPause
        />
      )}
    </div>
  );
}

/** All that is still between jumps, drawn again only then or while the fleet moves up. */
function StillMap({ layout, frame }: { layout: MapLayout; frame: Box }) {
  const { fleetAt, fleetNext } = layout.map;
  const [fleet] = useState(() => new Tween(fleetAt, FLEET_PACE));

  function paint(pen: Pen): void {
    paintFleet(pen, frame, fleet.value, fleetNext - fleetAt);
    paintLinks(pen, frame, layout);
    paintBeacons(pen, frame, layout);
  }
  return <MovingDrawing paint={paint} move={(elapsedMs) => fleet.moveTo(fleetAt, elapsedMs)} />;
}

import { useCallback, useRef, useState } from 'react';
import { MovingDrawing } from '../../../render/Drawing';
import { VisualEffects } from '../../../render/visual-effects';
import type { Box } from '../../../render/geometry';
import type { PicturePainter } from '../../../render/Picture';
import type { Pen } from '../../../render/pen/shapes';
import { useBox } from '../../../render/use-box';
import { World } from '../../../render/World';
import { steady, Tween } from '../../../render/tween';
import type { MapLayout } from './layout';
import { paintBeacons } from './paint-beacons';
import { paintFleet } from './paint-fleet';
import { paintLinks } from './paint-links';
import { paintSectorSky } from './paint-sky';
import { ShipMarker } from './ShipMarker';
import styles from './StarMap.module.css';

/** In map units a millisecond. */
const FLEET_PACE = steady(0.16);

/** Draws the layout over its parent, and space behind the whole window. */
export function Sky({ layout }: { layout: MapLayout }) {
  const ref = useRef<HTMLDivElement>(null);
  const frame = useBox(ref);
  const [effects] = useState(() => new VisualEffects());
  const { id, colour } = layout.map.sector;
  const backdrop = useCallback<PicturePainter>((pen, size) => paintSectorSky(pen, size, { id, colour }), [id, colour]);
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

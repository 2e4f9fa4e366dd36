import type { Group as KonvaGroup } from 'konva/lib/Group';
import { useCallback, useLayoutEffect, useRef, useState } from 'react';
import { Drawing } from '../../kit/canvas/Drawing';
import { Effects } from '../../kit/canvas/effects';
import type { Box } from '../../kit/canvas/geometry';
import { Group } from '../../kit/canvas/konva';
import type { PicturePainter } from '../../kit/canvas/Picture';
import type { Pen } from '../../kit/canvas/shapes';
import { useBox } from '../../kit/canvas/use-box';
import { World } from '../../kit/canvas/World';
import { markMoved, useWorldFrame } from '../../kit/canvas/world-frame';
import type { Chart } from './chart';
import { paintBeacons } from './paint-beacons';
import { paintFleet } from './paint-fleet';
import { paintLinks } from './paint-links';
import { paintSectorSky } from './paint-sky';
import { ShipMarker } from './ShipMarker';
import styles from './StarMap.module.css';

/** In map units a millisecond. */
const FLEET_GLIDE = 0.16;

/** Draws the chart over its parent, and space behind the whole window. */
export function Sky({ chart }: { chart: Chart }) {
  const ref = useRef<HTMLDivElement>(null);
  const frame = useBox(ref);
  const [effects] = useState(() => new Effects());
  const { id, colour } = chart.map.sector;
  const backdrop = useCallback<PicturePainter>((pen, size) => paintSectorSky(pen, size, { id, colour }), [id, colour]);
  return (
    <div ref={ref} className={styles.frame}>
      {frame && (
        <World
          backdrop={backdrop}
          still={<Plot chart={chart} frame={frame} />}
          actors={<ShipMarker chart={chart} frame={frame} effects={effects} />}
          effects={effects}
          ignoresPause
        />
      )}
    </div>
  );
}

/** All that is still between jumps, drawn again only then or while the fleet moves up. */
function Plot({ chart, frame }: { chart: Chart; frame: Box }) {
  const { fleetAt, fleetNext } = chart.map;
  const group = useRef<KonvaGroup>(null);
  const shownFleetAt = useRef(fleetAt);
  const redraw = () => group.current && markMoved(group.current);
  useLayoutEffect(() => void redraw());
  useWorldFrame((elapsedMs) => {
    const gap = fleetAt - shownFleetAt.current;
    if (gap === 0) return;
    const stride = elapsedMs * FLEET_GLIDE;
    shownFleetAt.current = Math.abs(gap) <= stride ? fleetAt : shownFleetAt.current + Math.sign(gap) * stride;
    redraw();
  });

  function paint(pen: Pen): void {
    paintFleet(pen, frame, shownFleetAt.current, fleetNext - fleetAt);
    paintLinks(pen, frame, chart);
    paintBeacons(pen, frame, chart);
  }
  return (
    <Group ref={group}>
      <Drawing paint={paint} />
    </Group>
  );
}

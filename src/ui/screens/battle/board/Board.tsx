import { useEffect, useRef, useState } from 'react';
import { Button } from '../../../widgets/Button';
import { VisualEffects } from '../../../render/visual-effects';
import { type Box, grown } from '../../../render/geometry';
import { Labels } from '../../../render/labels';
import type { PicturePainter } from '../../../render/Picture';
import { paintSpace } from '../../../art/space';
import { useBox } from '../../../render/use-box';
import { World } from '../../../render/World';
import { callCursor, type Spot, useCursor } from '../cursor';
import { useSelection } from '../selection';
import { usePlayback, usePlayedEvents } from '../playback/playback';
import { Actors } from './Actors';
import styles from './Board.module.css';
import { useBoardCamera } from './camera';
import { Controls } from './Controls';
import { paintDusk } from './ground/dusk';
import { Floor } from './ground/Floor';
import { impactsOf } from './impacts';
import { useMarkings } from './markings/use-markings';

const ZOOM_STEP = 1.6;
/** How far names and tags reach past the deck, in pixels. */
const OVERHANG = { x: 100, y: 80 };

const space: PicturePainter = (pen, size) => paintSpace(pen, size, 'battle');

/** Fits the deck in the cell that it is given, and draws the backdrop behind the whole window. */
export function Board() {
  const ref = useRef<HTMLDivElement>(null);
  const room = useBox(ref);
  const rows = usePlayback(({ shown }) => shown.map.length);
  const columns = usePlayback(({ shown }) => shown.map[0]?.length ?? 0);
  return (
    <div ref={ref} className={styles.room}>
      {room && rows > 0 && <Field room={room} columns={columns} rows={rows} />}
    </div>
  );
}

function Field({ room, columns, rows }: { room: Box; columns: number; rows: number }) {
  const isPlaying = usePlayback((playback) => playback.isPlaying);
  const [camera, steering] = useBoardCamera(room, columns, rows, isPlaying);
  const [effects] = useState(() => new VisualEffects());
  const [labels] = useState(() => new Labels());
  const [hovered, setHovered] = useState<Spot | null>(null);
  const cursor = useCursor(({ spot }) => spot);
  const isOutdoors = usePlayback(({ shown }) => shown.rules.scenery === 'field');
  const markings = useMarkings(hovered ?? cursor);
  const reached = grown(camera.frame, OVERHANG.x, OVERHANG.y);
  // A zoomed board that loses room, as to the sheets, keeps whoever is selected in sight.
  useEffect(() => {
    const [unit] = useSelection.getState().units;
    if (unit) callCursor({ to: 'unit', unit });
  }, [room.width]);
  usePlayedEvents(({ event, skipped }) => {
    if (!skipped) effects.add(...impactsOf(event, usePlayback.getState().shown, camera, effects.random, labels));
  });
  return (
    <>
      <World
        backdrop={isOutdoors ? paintDusk : space}
        still={<Floor camera={camera} markings={markings} />}
        actors={<Actors camera={camera} markings={markings} labels={labels} bounds={sharedBy(room, reached)} />}
        effects={effects}
        actorsWithin={reached}
        ignoresPause
      />
      <Controls camera={camera} steering={steering} hovered={hovered} onHover={setHovered} />
      {camera.canZoom && (
        <div role="group" aria-label="Zoom" data-panel="zoom" className={styles.zoom}>
          <Button data-repeats variant="square" aria-label="Zoom in" onClick={() => steering.zoomBy(ZOOM_STEP)}>
            +
          </Button>
          <Button data-repeats variant="square" aria-label="Zoom out" onClick={() => steering.zoomBy(1 / ZOOM_STEP)}>
            −
          </Button>
        </div>
      )}
    </>
  );
}

function sharedBy(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}

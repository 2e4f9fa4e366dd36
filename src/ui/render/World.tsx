import type { Layer as KonvaLayer } from 'konva/lib/Layer';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { onFrame } from '../../store/game/frame-loop';
import { useDetailStore } from '../../store/game/hud-store';
import { useStore } from '../../store/game/store';
import styles from './canvas.module.css';
import { CachedDrawing, Drawing } from './Drawing';
import type { Box } from './geometry';
import type { VisualEffects } from './visual-effects';
import { Group, staleLayers } from './konva';
import { LayerOver } from './LayerOver';
import type { PicturePainter } from './Picture';
import { loadCanvasFont } from './pen/text';
import { useBox } from './use-box';
import { type Mover, MoversContext } from './world-frame';

/** A canvas that starts and ends at a multiple of this lies on whole pixels at every common pixel ratio, and so stays sharp. */
const GRID = 20;

interface Patch {
  box: Box;
  content: ReactNode;
}

interface WorldProps {
  backdrop: PicturePainter;
  /** Over the backdrop. Drawn only when it changes. */
  still?: ReactNode;
  /** Over `still`, for a game in real time. Each has a canvas of its own, and is drawn only when it changes. */
  patches?: Patch[];
  /** Over the patches: what moves on the spot. While the game runs, it is drawn when `useDetailStore` changes. */
  details?: Patch;
  /** Drawn every frame, after their `useWorldFrame` callbacks. */
  actors: ReactNode;
  effects: VisualEffects;
  /** The part of the window that the actors keep to. Their canvas shrinks to it while there are no effects. */
  actorsWithin?: Box;
  /** The part of the window that the effects keep to as well, if not the whole. Their canvas is then offscreen. */
  allWithin?: Box;
  /** For a game of rounds, where a pause stops the next round and not the showing of this one. */
  ignoresPause?: boolean;
}

/** A stage that covers the window, behind the HUD. It takes no input: lay DOM buttons over it. */
export function World(props: WorldProps) {
  const { backdrop, still, patches, details, actors, effects, actorsWithin, allWithin, ignoresPause } = props;
  const host = useRef<HTMLDivElement>(null);
  const [layers] = useState(() => ({
    still: new Set<KonvaLayer>(),
    details: new Set<KonvaLayer>(),
    moving: new Set<KonvaLayer>(),
  }));
  const [movers] = useState(() => new Set<Mover>());
  const [hasEffects, setHasEffects] = useState(false);
  const box = useBox(host);
  const isCropped = actorsWithin !== undefined;
  const moving = (!hasEffects && actorsWithin) || allWithin;

  useEffect(() => {
    void loadCanvasFont().then(() => layers.still.forEach((layer) => layer.batchDraw()));
    const isDetailDue = detailClock();
    return onFrame((realMs) => {
      const { paused, speed } = useStore.getState();
      const elapsedMs = paused && !ignoresPause ? 0 : realMs * speed;
      effects.advance(elapsedMs);
      for (const move of movers) move(elapsedMs);
      if (isCropped) setHasEffects(effects.isMoving);
      if (isDetailDue()) for (const layer of layers.details) staleLayers.add(layer);
      for (const layer of [...layers.still, ...layers.details]) if (staleLayers.delete(layer)) layer.drawScene();
      for (const layer of layers.moving) layer.drawScene();
    });
  }, [effects, movers, layers, isCropped, ignoresPause]);

  return (
    <div ref={host} className={styles.world} aria-hidden>
      {box && (
        <MoversContext value={movers}>
          <LayerOver box={box} among={layers.still} isOffscreen={patches !== undefined} isOpaque>
            <CachedDrawing paint={backdrop} box={box} />
            {still}
          </LayerOver>
          {patches?.map((patch, index) => (
            <LayerOver key={index} box={partOf(box, patch.box)} among={layers.still} isOffscreen>
              {patch.content}
            </LayerOver>
          ))}
          {details && (
            <LayerOver box={partOf(box, details.box)} among={layers.details} isOffscreen>
              {details.content}
            </LayerOver>
          )}
          {/* Actors and effects share a canvas: each one that changes has to be copied whole. */}
          <LayerOver
            box={moving ? partOf(box, moving) : box}
            among={layers.moving}
            isOffscreen={allWithin !== undefined}
          >
            <Group>{actors}</Group>
            <Drawing paint={(pen) => effects.paint(pen)} />
          </LayerOver>
        </MoversContext>
      )}
    </div>
  );
}

/** Ask it once a frame. If the game did not move, the frame is for some other change, which may be a detail's. */
function detailClock(): () => boolean {
  let last: { run?: unknown; followed?: unknown } = {};
  return () => {
    const before = last;
    last = { run: useStore.getState().run, followed: useDetailStore.getState() };
    return last.run === before.run || last.followed !== before.followed;
  };
}

function partOf(whole: Box, { x, y, width, height }: Box): Box {
  const down = (pixels: number) => Math.max(0, Math.floor(pixels / GRID) * GRID);
  const [left, top] = [down(x), down(y)];
  const up = (pixels: number) => Math.ceil(pixels / GRID) * GRID;
  const [right, bottom] = [Math.min(whole.width, up(x + width)), Math.min(whole.height, up(y + height))];
  return { x: left, y: top, width: Math.max(GRID, right - left), height: Math.max(GRID, bottom - top) };
}

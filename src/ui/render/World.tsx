import type { Layer as KonvaLayer } from 'konva/lib/Layer';
import { type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import { onFrame } from '../../store/game/frame-loop';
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

interface WorldProps {
  backdrop: PicturePainter;
  /** Over the backdrop. Drawn only when it changes. */
  still?: ReactNode;
  /** Over `still`, for a game in real time. Each has a canvas of its own, and is drawn only when it changes. */
  patches?: { box: Box; content: ReactNode }[];
  /** Drawn every frame, after their `useWorldFrame` callbacks. */
  actors: ReactNode;
  effects: VisualEffects;
  /** The part of the window that the actors keep to. Their canvas shrinks to it while there are no effects. */
  actorsWithin?: Box;
  /** The part of the window that the effects keep to as well, if not the whole. */
  allWithin?: Box;
  /** For a game of rounds, where a pause stops the next round and not the showing of this one. */
  ignoresPause?: boolean;
}

/** A stage that covers the window, behind the HUD. It takes no input: lay DOM buttons over it. */
export function World(props: WorldProps) {
  const { backdrop, still, patches, actors, effects, actorsWithin, allWithin, ignoresPause } = props;
  const host = useRef<HTMLDivElement>(null);
  const [stillLayers] = useState(() => new Set<KonvaLayer>());
  const addStill = useCallback(
    (layer: KonvaLayer) => {
      stillLayers.add(layer);
      return () => void stillLayers.delete(layer);
    },
    [stillLayers],
  );
  const movingLayer = useRef<KonvaLayer>(null);
  const [movers] = useState(() => new Set<Mover>());
  const [hasEffects, setHasEffects] = useState(false);
  const box = useBox(host);
  const isCropped = actorsWithin !== undefined;
  const moving = (!hasEffects && actorsWithin) || allWithin;

  useEffect(() => {
    void loadCanvasFont().then(() => stillLayers.forEach((layer) => layer.batchDraw()));
    return onFrame((realMs) => {
      const { paused, speed } = useStore.getState();
      const elapsedMs = paused && !ignoresPause ? 0 : realMs * speed;
      effects.advance(elapsedMs);
      for (const move of movers) move(elapsedMs);
      if (isCropped) setHasEffects(effects.isMoving);
      for (const layer of stillLayers) if (staleLayers.delete(layer)) layer.drawScene();
      movingLayer.current?.drawScene();
    });
  }, [effects, movers, stillLayers, isCropped, ignoresPause]);

  return (
    <div ref={host} className={styles.world} aria-hidden>
      {box && (
        <MoversContext value={movers}>
          <LayerOver box={box} isBitmap={patches !== undefined} ref={addStill}>
            <CachedDrawing paint={backdrop} box={box} />
            {still}
          </LayerOver>
          {patches?.map((patch, index) => (
            <LayerOver key={index} box={partOf(box, patch.box)} isBitmap ref={addStill}>
              {patch.content}
            </LayerOver>
          ))}
          {/* Actors and effects share a canvas: each one that changes has to be copied whole. */}
          <LayerOver box={moving ? partOf(box, moving) : box} ref={movingLayer}>
            <Group>{actors}</Group>
            <Drawing paint={(pen) => effects.paint(pen)} />
          </LayerOver>
        </MoversContext>
      )}
    </div>
  );
}

function partOf(whole: Box, { x, y, width, height }: Box): Box {
  const down = (pixels: number) => Math.max(0, Math.floor(pixels / GRID) * GRID);
  const [left, top] = [down(x), down(y)];
  const up = (pixels: number) => Math.ceil(pixels / GRID) * GRID;
  const [right, bottom] = [Math.min(whole.width, up(x + width)), Math.min(whole.height, up(y + height))];
  return { x: left, y: top, width: Math.max(GRID, right - left), height: Math.max(GRID, bottom - top) };
}

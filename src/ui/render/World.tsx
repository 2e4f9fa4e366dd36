import type { Layer as KonvaLayer } from 'konva/lib/Layer';
import { type ReactNode, type Ref, useEffect, useRef, useState } from 'react';
import { onFrame } from '../../store/game/frame-loop';
import { useStore } from '../../store/game/store';
import styles from './canvas.module.css';
import { CachedDrawing, Drawing } from './Drawing';
import type { Box } from './geometry';
import type { VisualEffects } from './visual-effects';
import { Group, Layer, Stage, staleLayers } from './konva';
import type { PicturePainter } from './Picture';
import { loadCanvasFont } from './pen/text';
import { useBox } from './use-box';
import { type Mover, MoversContext } from './world-frame';

/** A canvas that starts at a multiple of this lies on whole pixels at every common pixel ratio, and so stays sharp. */
const GRID = 20;

interface WorldProps {
  backdrop: PicturePainter;
  /** Over the backdrop. Drawn only when it changes. */
  still: ReactNode;
  /** Drawn every frame, after their `useWorldFrame` callbacks. */
  actors: ReactNode;
  effects: VisualEffects;
  /** The part of the window that the actors keep to. Their canvas shrinks to it while there are no effects. */
  actorsWithin?: Box;
  /** For a game of rounds, where a pause stops the next round and not the showing of this one. */
  ignoresPause?: boolean;
}

/** A stage that covers the window, behind the HUD. It takes no input: lay DOM buttons over it. */
export function World({ backdrop, still, actors, effects, actorsWithin, ignoresPause }: WorldProps) {
  const host = useRef<HTMLDivElement>(null);
  const stillLayer = useRef<KonvaLayer>(null);
  const movingLayer = useRef<KonvaLayer>(null);
  const [movers] = useState(() => new Set<Mover>());
  const [hasEffects, setHasEffects] = useState(false);
  const box = useBox(host);
  const isCropped = actorsWithin !== undefined;

  useEffect(() => {
    void loadCanvasFont().then(() => stillLayer.current?.batchDraw());
    return onFrame((realMs) => {
      const { paused, speed } = useStore.getState();
      const elapsedMs = paused && !ignoresPause ? 0 : realMs * speed;
      effects.advance(elapsedMs);
      for (const move of movers) move(elapsedMs);
      if (isCropped) setHasEffects(effects.isMoving);
      if (stillLayer.current && staleLayers.delete(stillLayer.current)) stillLayer.current.drawScene();
      movingLayer.current?.drawScene();
    });
  }, [effects, movers, isCropped, ignoresPause]);

  return (
    <div ref={host} className={styles.world} aria-hidden>
      {box && (
        <MoversContext value={movers}>
          <LayerOver box={box} ref={stillLayer}>
            <CachedDrawing paint={backdrop} box={box} />
            {still}
          </LayerOver>
          {/* Actors and effects share a canvas: each one that changes has to be copied whole. */}
          <LayerOver box={actorsWithin && !hasEffects ? partOf(box, actorsWithin) : box} ref={movingLayer}>
            <Group>{actors}</Group>
            <Drawing paint={(pen) => effects.paint(pen)} />
          </LayerOver>
        </MoversContext>
      )}
    </div>
  );
}

/** A canvas that covers only `box`, but is painted in the window's pixels. */
function LayerOver({ box, ref, children }: { box: Box; ref: Ref<KonvaLayer>; children: ReactNode }) {
  const { x, y, width, height } = box;
  return (
    <Stage x={-x} y={-y} width={width} height={height} listening={false} style={{ left: x, top: y }}>
      <Layer ref={ref} listening={false}>
        {children}
      </Layer>
    </Stage>
  );
}

function partOf(whole: Box, { x, y, width, height }: Box): Box {
  const down = (pixels: number) => Math.max(0, Math.floor(pixels / GRID) * GRID);
  const [left, top] = [down(x), down(y)];
  const [right, bottom] = [Math.min(whole.width, Math.ceil(x + width)), Math.min(whole.height, Math.ceil(y + height))];
  return { x: left, y: top, width: Math.max(1, right - left), height: Math.max(1, bottom - top) };
}

import type { Layer as KonvaLayer } from 'konva/lib/Layer';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { onFrame } from '../../store/game/frame-loop';
import { useStore } from '../../store/game/store';
import styles from './canvas.module.css';
import { CachedDrawing, Drawing } from './Drawing';
import type { VisualEffects } from './visual-effects';
import { Group, Layer, Stage, staleLayers } from './konva';
import type { PicturePainter } from './Picture';
import { loadCanvasFont } from './pen/text';
import { useBox } from './use-box';
import { type Mover, MoversContext } from './world-frame';

interface WorldProps {
  backdrop: PicturePainter;
  /** Over the backdrop. Drawn only when it changes. */
  still: ReactNode;
  /** Drawn every frame, after their `useWorldFrame` callbacks. */
  actors: ReactNode;
  effects: VisualEffects;
  /** For a game of rounds, where a pause stops the next round and not the showing of this one. */
  ignoresPause?: boolean;
}

/** A stage that covers the window, behind the HUD. It takes no input: lay DOM buttons over it. */
export function World({ backdrop, still, actors, effects, ignoresPause }: WorldProps) {
  const host = useRef<HTMLDivElement>(null);
  const stillLayer = useRef<KonvaLayer>(null);
  const movingLayer = useRef<KonvaLayer>(null);
  const [movers] = useState(() => new Set<Mover>());
  const box = useBox(host);

  useEffect(() => {
    void loadCanvasFont().then(() => stillLayer.current?.batchDraw());
    return onFrame((realMs) => {
      const { paused, speed } = useStore.getState();
      const elapsedMs = paused && !ignoresPause ? 0 : realMs * speed;
      effects.advance(elapsedMs);
      for (const move of movers) move(elapsedMs);
      if (stillLayer.current && staleLayers.delete(stillLayer.current)) stillLayer.current.drawScene();
      movingLayer.current?.drawScene();
    });
  }, [effects, movers, ignoresPause]);

  return (
    <div ref={host} className={styles.world} aria-hidden>
      {box && (
        <Stage width={box.width} height={box.height} listening={false}>
          <MoversContext value={movers}>
            <Layer ref={stillLayer} listening={false}>
              <CachedDrawing paint={backdrop} box={box} />
              {still}
            </Layer>
            {/* Actors and effects share a canvas: each one that changes is a whole window to composite. */}
            <Layer ref={movingLayer} listening={false}>
              <Group>{actors}</Group>
              <Drawing paint={(pen) => effects.paint(pen)} />
            </Layer>
          </MoversContext>
        </Stage>
      )}
    </div>
  );
}

import type { Context } from 'konva/lib/Context';
import type { Shape as ShapeNode } from 'konva/lib/Shape';
import { type Ref, useCallback, useMemo, useRef } from 'react';
import type { Box } from './geometry';
import { Shape } from './konva';
import type { Pen } from './pen/shapes';
import { cachedSprite, drawSprite, makeSprite, pixelRatio } from './sprite';
import { useWorldFrame } from './world-frame';

interface DrawingProps {
  paint: (pen: Pen) => void;
}

/** A shape that paints itself whenever its layer is drawn. */
export function Drawing({ paint, ref }: DrawingProps & { ref?: Ref<ShapeNode> }) {
  const sceneFunc = useCallback((context: Context) => paint(context._context), [paint]);
  return <Shape ref={ref} sceneFunc={sceneFunc} />;
}

/** A drawing that moves between renders. `move` says whether it changed, and so whether its layer must be drawn. */
export function MovingDrawing({ paint, move }: DrawingProps & { move: (elapsedMs: number) => boolean }) {
  const ref = useRef<ShapeNode>(null);
  useWorldFrame((elapsedMs) => move(elapsedMs) && ref.current?.getLayer()?.batchDraw());
  return <Drawing ref={ref} paint={paint} />;
}

interface CachedDrawingProps {
  paint: (pen: Pen, box: Box) => void;
  box: Box;
  /** How much its parents enlarge it. */
  scale?: number;
}

/** A drawing that is painted only when its props change, and copied in between. */
export function CachedDrawing({ paint, box, scale = 1 }: CachedDrawingProps) {
  const copy = useMemo(() => {
    const make = () => makeSprite(box, scale * pixelRatio(), (pen) => paint(pen, box));
    return (pen: Pen) => {
      // It is copied pixel for pixel, and smoothing would only slow a mirrored copy.
      pen.imageSmoothingEnabled = false;
      drawSprite(pen, cachedSprite(make, make));
    };
  }, [paint, box, scale]);
  return <Drawing paint={copy} />;
}

import type { Context } from 'konva/lib/Context';
import { useCallback, useMemo } from 'react';
import type { Box } from './geometry';
import { Shape } from './konva';
import type { Pen } from './pen/shapes';
import { drawSprite, makeSprite, pixelRatio } from './sprite';

interface DrawingProps {
  paint: (pen: Pen) => void;
}

/** A shape that paints itself whenever its layer is drawn. */
export function Drawing({ paint }: DrawingProps) {
  const sceneFunc = useCallback((context: Context) => paint(context._context), [paint]);
  return <Shape sceneFunc={sceneFunc} />;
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
    const sprite = makeSprite(box, scale * pixelRatio(), (pen) => paint(pen, box));
    return (pen: Pen) => {
      // It is copied pixel for pixel, and smoothing would only slow a mirrored copy.
      pen.imageSmoothingEnabled = false;
      drawSprite(pen, sprite);
    };
  }, [paint, box, scale]);
  return <Drawing paint={copy} />;
}

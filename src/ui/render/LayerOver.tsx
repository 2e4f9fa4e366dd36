import type { Layer as KonvaLayer } from 'konva/lib/Layer';
import { type ReactNode, useCallback } from 'react';
import type { Box } from './geometry';
import { Layer, moveOffscreen, Stage } from './konva';

interface LayerOverProps {
  box: Box;
  /** It is in this set for as long as it is mounted. */
  among: Set<KonvaLayer>;
  isOffscreen: boolean;
  /** It is painted all over, so an offscreen one need not be blended with what is behind it. */
  isOpaque?: boolean;
  children: ReactNode;
}

/** A canvas that covers only `box`, but is painted in the window's pixels. */
export function LayerOver({ box: { x, y, width, height }, among, isOffscreen, isOpaque, children }: LayerOverProps) {
  const join = useCallback(
    (layer: KonvaLayer) => {
      if (isOffscreen) moveOffscreen(layer, { alpha: !isOpaque });
      among.add(layer);
      return () => void among.delete(layer);
    },
    [among, isOffscreen, isOpaque],
  );
  return (
    <Stage
      // An offscreen canvas cannot be made an ordinary one again.
      key={String(isOffscreen)}
      x={-x}
      y={-y}
      width={width}
      height={height}
      listening={false}
      style={{ left: x, top: y, width, height }}
    >
      <Layer ref={join} listening={false}>
        {children}
      </Layer>
    </Stage>
  );
}

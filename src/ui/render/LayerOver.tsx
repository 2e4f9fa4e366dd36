import type { Layer as KonvaLayer } from 'konva/lib/Layer';
import type { ReactNode, Ref } from 'react';
import type { Box } from './geometry';
import { Layer, Stage } from './konva';

interface LayerOverProps {
  box: Box;
  ref: Ref<KonvaLayer>;
  children: ReactNode;
}

/** A canvas that covers only `box`, but is painted in the window's pixels. */
export function LayerOver({ box: { x, y, width, height }, ref, children }: LayerOverProps) {
  return (
    <Stage x={-x} y={-y} width={width} height={height} listening={false} style={{ left: x, top: y, width, height }}>
      <Layer ref={ref} listening={false}>
        {children}
      </Layer>
    </Stage>
  );
}

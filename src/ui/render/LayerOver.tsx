import type { Layer as KonvaLayer } from 'konva/lib/Layer';
import { type ReactNode, type Ref, useRef } from 'react';
import type { Box } from './geometry';
import { Layer, Stage } from './konva';

interface LayerOverProps {
  box: Box;
  /**
   * For a layer that is seldom drawn. Without a GPU, Chromium copies each 2D canvas in every frame, changed or not, but
   * a bitmap only once. Drawing it costs more.
   */
  isBitmap?: boolean;
  ref: Ref<KonvaLayer>;
  children: ReactNode;
}

/** A canvas that covers only `box`, but is painted in the window's pixels. */
export function LayerOver({ box: { x, y, width, height }, isBitmap, ref, children }: LayerOverProps) {
  const bitmap = useRef<HTMLCanvasElement>(null);
  const place = { left: x, top: y, width, height };

  function showBitmap({ node }: { node: KonvaLayer }): void {
    const [shown, drawn] = [bitmap.current, node.getNativeCanvasElement()];
    if (!shown) return;
    // `createImageBitmap` would be shorter, but answers too late for this frame.
    const copy = new OffscreenCanvas(drawn.width, drawn.height);
    copy.getContext('2d')?.drawImage(drawn, 0, 0);
    if (shown.width !== copy.width || shown.height !== copy.height)
      [shown.width, shown.height] = [copy.width, copy.height];
    shown.getContext('bitmaprenderer')?.transferFromImageBitmap(copy.transferToImageBitmap());
  }

  return (
    <>
      {isBitmap && <canvas ref={bitmap} style={place} />}
      <Stage
        x={-x}
        y={-y}
        width={width}
        height={height}
        listening={false}
        style={{ ...place, display: isBitmap ? 'none' : undefined }}
      >
        <Layer ref={ref} listening={false} onDraw={showBitmap}>
          {children}
        </Layer>
      </Stage>
    </>
  );
}

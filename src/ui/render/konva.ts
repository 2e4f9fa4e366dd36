import { Konva } from 'konva/lib/Global';
import { Layer as LayerNode } from 'konva/lib/Layer';
import { stages } from 'konva/lib/Stage';
import { wake } from '../../store/game/frame-loop';
import { onCanvasReset, pixelRatio, resetCanvases } from './sprite';

/** Layers in which something has changed since they were drawn. */
export const staleLayers = new WeakSet<LayerNode>();

// Konva calls this after any change, and would ask the browser for a frame of its own. The frame loop draws instead.
LayerNode.prototype.batchDraw = function () {
  staleLayers.add(this);
  wake();
  return this;
};

Konva.pixelRatio = pixelRatio();
onCanvasReset(() => {
  Konva.pixelRatio = pixelRatio();
  for (const layer of stages.flatMap((stage) => stage.getLayers())) {
    // This also puts back the scale, which a restored context has lost.
    layer.getCanvas().setPixelRatio(pixelRatio());
    layer.batchDraw();
  }
});

/**
 * Gives a layer an offscreen canvas in place of its own, unless it has one. Without a GPU, Chromium copies each ordinary
 * canvas in every frame, changed or not. It copies an offscreen one only when it is drawn, and without waiting for the page.
 */
export function moveOffscreen(layer: LayerNode, settings: CanvasRenderingContext2DSettings): void {
  const [canvas, own] = [layer.getCanvas(), layer.getNativeCanvasElement()];
  if (own instanceof OffscreenCanvas) return;
  const shown = document.createElement('canvas');
  shown.style.cssText = own.style.cssText;
  own.replaceWith(shown);
  // Konva sizes a canvas through its style as well.
  const offscreen = Object.assign(shown.transferControlToOffscreen(), { style: shown.style });
  offscreen.addEventListener('contextrestored', resetCanvases);
  Object.assign(canvas, { _canvas: offscreen });
  Object.assign(canvas.getContext(), { _context: offscreen.getContext('2d', settings) });
  canvas.setPixelRatio(pixelRatio());
  layer.drawScene();
}

export type { Group as GroupNode } from 'konva/lib/Group';
export { Group, Layer, Shape, Stage } from 'react-konva/lib/ReactKonvaCore';

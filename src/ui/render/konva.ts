import { Konva } from 'konva/lib/Global';
import { Layer as LayerNode } from 'konva/lib/Layer';
import { stages } from 'konva/lib/Stage';
import { wake } from '../../store/game/frame-loop';
import { onCanvasReset, pixelRatio } from './sprite';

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

export type { Group as GroupNode } from 'konva/lib/Group';
export { Group, Layer, Shape, Stage } from 'react-konva/lib/ReactKonvaCore';

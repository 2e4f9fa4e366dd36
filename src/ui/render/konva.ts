// Konva's core knows stages, layers, groups and shapes that paint themselves. Any other shape must be imported here
// (`konva/lib/shapes/Rect`), or react-konva skips it.
import { Konva } from 'konva/lib/Global';
import { pixelRatio } from './sprite';

// Its own redraw, asked for from a frame callback, paints only every second frame.
Konva.autoDrawEnabled = false;
Konva.pixelRatio = pixelRatio();

export { Group, Layer, Shape, Stage } from 'react-konva/lib/ReactKonvaCore';

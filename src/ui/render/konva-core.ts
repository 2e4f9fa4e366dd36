// The build gives react-konva this in place of Konva's core, which would bring its own tweens and animation loop.
// Each class registers itself when it is imported, and react-konva skips any other, such as `konva/lib/shapes/Rect`.
import { DD } from 'konva/lib/DragAndDrop';
import { Konva } from 'konva/lib/Global';
import 'konva/lib/Group';
import 'konva/lib/Layer';
import { Node } from 'konva/lib/Node';
import 'konva/lib/Shape';
import 'konva/lib/Stage';

export default Object.assign(Konva, { DD, Node });

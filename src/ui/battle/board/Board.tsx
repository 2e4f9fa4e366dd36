import { paintSpace } from '../../kit/canvas/space';
import { Picture, type PicturePainter } from '../../kit/canvas/Picture';

const backdrop: PicturePainter = (pen, size) => paintSpace(pen, size, 'battle');

export function Board() {
  return <Picture paint={backdrop} />;
}

// Where the names of a ship's rooms lie on the floor, so that other words can keep clear of them.
import type { DeckArea } from '../../../../../sims/battle/schema';
import { toWindow } from '../../../../render/camera';
import type { Box } from '../../../../render/geometry';
import { widthOf } from '../../../../render/pen/text';
import { interfaceZoom } from '../../../../theme/zoom';
import type { BoardCamera } from '../camera';

export const NAME_SIZE = 12;
/** With smaller cells, names would run into each other, so only the rooms that boarders want keep theirs. */
const LEAST_CELL_FOR_NAMES = 26;

export function roomNameBox(camera: BoardCamera, room: DeckArea): Box | null {
  if (!room.system || (!room.console && camera.scale < LEAST_CELL_FOR_NAMES * interfaceZoom())) return null;
  const { x, y } = toWindow(camera, { x: room.at[0] + room.width / 2, y: room.at[1] });
  const [width, height] = [widthOf(room.name, NAME_SIZE), NAME_SIZE * interfaceZoom()];
  return { x: x - width / 2, y: y - height, width, height };
}

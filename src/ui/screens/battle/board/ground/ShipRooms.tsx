import { Drawing } from '../../../../render/Drawing';
import type { DeckArea } from '../../../../../sims/battle/schema';
import { toWindow } from '../../../../render/camera';
import { centreOf } from '../../../../render/geometry';
import { icon } from '../../../../render/pen/icon';
import { faded, type Pen, rectangle } from '../../../../render/pen/shapes';
import { label } from '../../../../render/pen/text';
import { PALETTE } from '../../../../theme/palette';
import { DISPLAYS } from '../../../ship/systems/all';
import type { BoardCamera } from '../camera';
import { withinFrame } from './deck';
import { NAME_SIZE, roomNameBox } from './room-names';

/** Each system's room in the colour and with the mark that it has in a ship fight. */
export default function ShipRooms({ camera, rooms }: { camera: BoardCamera; rooms: DeckArea[] }) {
  const { scale } = camera;
  function paintRoom(pen: Pen, room: DeckArea): void {
    if (!room.system) return;
    const { colour, roomIcon } = DISPLAYS[room.system];
    const corner = toWindow(camera, { x: room.at[0], y: room.at[1] });
    const box = { ...corner, width: room.width * scale, height: room.height * scale };
    rectangle(pen, box, { fill: faded(colour, 0.16), stroke: room.console ? PALETTE.harm : faded(colour, 0.5) });
    const isCovered = room.console && room.width * room.height <= 2;
    if (!isCovered) icon(pen, roomIcon, centreOf(box), scale * 0.7, faded(colour, 0.75));
    const above = roomNameBox(camera, room);
    if (above) label(pen, room.name, centreOf(above), colour, NAME_SIZE);
  }
  return <Drawing paint={(pen) => withinFrame(pen, camera, () => rooms.forEach((room) => paintRoom(pen, room)))} />;
}

import { __iconData as cross } from 'lucide-react/icons/cross';
import { __iconData as crosshair } from 'lucide-react/icons/crosshair';
import { __iconData as flame } from 'lucide-react/icons/flame';
import { __iconData as navigation } from 'lucide-react/icons/navigation';
import { __iconData as shield } from 'lucide-react/icons/shield';
import { type Deck, type DeckRoom, middleOf } from '../../../sims/ship/deck';
import type { SystemId } from '../../../sims/ship/systems';
import { centreOf } from '../../kit/canvas/geometry';
import { glow } from '../../kit/canvas/glow';
import { icon, type IconData } from '../../kit/canvas/icon';
import { faded, INK, type Pen, rectangle } from '../../kit/canvas/shapes';
import { SYSTEM_COLOURS } from '../colours';
import { onDeck, TILE } from './hull/hull-shape';

const ICONS: Record<SystemId, IconData> = {
  weapons: crosshair,
  shields: shield,
  engines: flame,
  pilot: navigation,
  medbay: cross,
};
const FLOOR = '#131e30';
const WALL = '#7f97b5';
const UNLIT = '#64778f';
const ICON_SIZE = 28;

/** `light` runs from 0, for a system with no power, to 1. */
export function paintRoom(pen: Pen, deck: Deck, room: DeckRoom, light: number): void {
  const box = onDeck(deck, room);
  rectangle(pen, box, { fill: FLOOR });
  for (const tile of room.tiles) {
    const { x, y } = onDeck(deck, middleOf(deck, tile));
    const plate = { x: x - TILE / 2 + 2, y: y - TILE / 2 + 2, width: TILE - 4, height: TILE - 4 };
    rectangle(pen, plate, { fill: '#ffffff07', stroke: '#ffffff0e' }, 3);
  }
  if (room.system) {
    const colour = SYSTEM_COLOURS[room.system];
    rectangle(pen, box, { fill: faded(colour, 0.04 + 0.26 * light) });
    glow(pen, centreOf(box), box.height / 2, colour, 0.3 * light, box.width / box.height);
    icon(pen, ICONS[room.system], centreOf(box), ICON_SIZE, light > 0 ? colour : UNLIT);
  }
  rectangle(pen, box, { stroke: INK, lineWidth: 6 });
  rectangle(pen, box, { stroke: WALL, lineWidth: 1.5 });
}

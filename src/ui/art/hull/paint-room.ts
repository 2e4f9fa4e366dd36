import { type Deck, type DeckRoom, middleOf } from '../../../sims/ship/state/deck';
import type { SystemId } from '../../../sims/ship/systems/list';
import { type Box, centreOf } from '../../render/geometry';
import { glow } from '../../render/pen/glow';
import { icon, type IconData } from '../../render/pen/icon';
import { faded, INK, type Pen, rectangle, segment } from '../../render/pen/shapes';
import { PALETTE } from '../../theme/palette';
import { onDeck, TILE } from './hull-shape';

const FLOOR = '#131e30';
const UNSEEN = '#04070dcc';
const WALL = '#7f97b5';
const UNLIT = '#64778f';
const ICON_SIZE = 28;
const HATCH_GAP = 12;

type SystemLooks = (system: SystemId) => { colour: string; roomIcon: IconData };

interface RoomState {
  /** The colour of what is wrong with its system. */
  alarm?: string | null;
  /** From 0, for good air, to 1. */
  thinness?: number;
  isUnseen?: boolean;
  /** It is lit like Weapons, and its gun stands in place of an icon. */
  isGunRoom?: boolean;
}

/** `light` runs from 0, for a system with no power, to 1. */
export function paintRoom(
  pen: Pen,
  looks: SystemLooks,
  deck: Deck,
  room: DeckRoom,
  light: number,
  state: RoomState = {},
): void {
  const { alarm, thinness, isUnseen } = state;
  const box = onDeck(deck, room);
  const centre = centreOf(box);
  rectangle(pen, box, { fill: FLOOR });
  for (const tile of room.tiles) {
    const { x, y } = onDeck(deck, middleOf(deck, tile));
    const plate = { x: x - TILE / 2 + 2, y: y - TILE / 2 + 2, width: TILE - 4, height: TILE - 4 };
    rectangle(pen, plate, { fill: '#ffffff07', stroke: '#ffffff0e' }, 3);
  }
  if (isUnseen) rectangle(pen, box, { fill: UNSEEN });
  if (thinness) hatch(pen, box, thinness);
  const system = state.isGunRoom ? 'weapons' : room.system;
  if (system) {
    const colour = alarm ?? looks(system).colour;
    rectangle(pen, box, { fill: faded(colour, alarm ? 0.16 : 0.04 + 0.26 * light) });
    glow(pen, centre, box.height / 2, colour, 0.3 * light, box.width / box.height);
    if (room.system) icon(pen, looks(system).roomIcon, centre, ICON_SIZE, light > 0 || alarm ? colour : UNLIT);
    if (alarm) rectangle(pen, box, { stroke: alarm, lineWidth: 11 });
    // Damage has a shape as well as a colour: one stroke through the room, or two once it is knocked out.
    const [left, top, right, bottom] = [box.x, box.y, box.x + box.width, box.y + box.height];
    if (alarm === PALETTE.warn || alarm === PALETTE.harm)
      segment(pen, { x: left, y: bottom }, { x: right, y: top }, alarm, 1.5);
    if (alarm === PALETTE.harm) segment(pen, { x: left, y: top }, { x: right, y: bottom }, alarm, 1.5);
  }
  rectangle(pen, box, { stroke: INK, lineWidth: 6 });
  rectangle(pen, box, { stroke: WALL, lineWidth: 1.5 });
}

function hatch(pen: Pen, box: Box, strength: number): void {
  const { x, y, width, height } = box;
  pen.save();
  rectangle(pen, box, { fill: faded(PALETTE.harm, 0.16 * strength) });
  pen.clip();
  for (let along = x - height; along < x + width; along += HATCH_GAP)
    segment(pen, { x: along, y: y + height }, { x: along + height, y }, faded(PALETTE.harm, 0.36 * strength), 3);
  pen.restore();
}

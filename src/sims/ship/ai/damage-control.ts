import { FIRE_NEEDS_AIR } from '../combat/fire';
import type { ShipCommand } from '../schema';
import type { FightView, RoomSummary } from '../view/summary';
import { systemOf } from './reading';

const BLAZE_TILES = 2;
const AIR_TO_SPARE = 60;
const LEAST_AIR = 35;

/** Leaves the crew to the standing order, and vents a blaze or boarders that nobody is there to deal with. */
export function planDamageControl(view: FightView): ShipCommand[] {
  const { own, foe } = view;
  if (!view.rules.crewWork) return [];
  if (!own.standingOrder) return [{ kind: 'standing_order', on: true }];
  if (!systemOf(own, 'doors')?.level) return [];

  const isBoarded = ({ id }: RoomSummary) => foe.crew?.some(({ aboard, room }) => aboard === own.side && room === id);
  const isAttended = ({ id }: RoomSummary) =>
    own.crew.some(({ aboard, destination }) => aboard === own.side && destination === id);
  const troubled = own.rooms.filter(
    (room) => !isAttended(room) && ((room.fire ?? 0) >= BLAZE_TILES || isBoarded(room)),
  );
  if (own.doors.includes(true))
    return troubled.length === 0 || own.air < LEAST_AIR ? [{ kind: 'all_doors', open: false }] : [];
  const room = troubled.find(({ air }) => (air ?? 0) >= FIRE_NEEDS_AIR);
  return room && own.air >= AIR_TO_SPARE ? [{ kind: 'vent', room: room.id }] : [];
}

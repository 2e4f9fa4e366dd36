import { stepsIn } from '../../kernel/contract';
import { itemAt } from '../../kernel/lists';
import { type Bridge, noSuchRoom, type Ruling } from './bridge';
import { crewOf, roomOf } from './crew';
import { type DeckRoom, findRoom } from './deck';
import { isCloaked } from './engines';
import { readySystem } from './recharge';
import type { CommandOf, Crew, ShipContext } from './schema';
import { freeTileNear, homeTile } from './walking';

/** By bars. */
export const TELEPORTER_RECHARGE_SECONDS = [0, 20, 15, 10];

/** It takes this long to find the other ship when a fight begins. */
export const FIRST_LOCK_STEPS = stepsIn(10);

export function orderTeleporter(bridge: Bridge, command: CommandOf<'teleport' | 'recall_boarders'>): Ruling {
  const system = readySystem(bridge, 'teleporter');
  if (typeof system === 'string') return system;
  if (isCloaked(bridge.foe)) return 'The teleporter cannot find a cloaked ship.';
  const ruling = command.kind === 'teleport' ? planBoarding(bridge, command.room) : planRecall(bridge);
  if (typeof ruling === 'string') return ruling;
  return (context) => {
    system.rechargeSteps = stepsIn(itemAt(TELEPORTER_RECHARGE_SECONDS, system.power));
    ruling(context);
  };
}

export function boardersOf(bridge: Bridge): Crew[] {
  return crewOf(bridge).filter(({ aboard }) => aboard !== bridge.side);
}

export function bringHome(bridge: Bridge, { emit }: ShipContext): void {
  const boarders = boardersOf(bridge);
  if (boarders.length === 0) return;
  const pad = findRoom(bridge.deck, 'teleporter') ?? itemAt(bridge.deck.rooms, 0);
  for (const member of boarders) materialise(bridge, member, pad);
  emit({ kind: 'boarders_recalled', side: bridge.foe.side, crew: boarders.map(({ id }) => id) });
}

function planBoarding(bridge: Bridge, roomId: string): Ruling {
  const { foe } = bridge;
  const room = findRoom(foe.deck, roomId);
  if (!room) return noSuchRoom(foe, roomId);
  const party = crewOf(bridge).filter(
    (member) =>
      member.aboard === bridge.side && member.route.length === 0 && roomOf(bridge, member).plan.system === 'teleporter',
  );
  if (party.length === 0) return 'Nobody is standing in the Teleporter.';
  return ({ emit }) => {
    for (const member of party) materialise(foe, member, room);
    emit({ kind: 'boarded', side: foe.side, room: room.id, crew: party.map(({ id }) => id) });
  };
}

function planRecall(bridge: Bridge): Ruling {
  return boardersOf(bridge).length > 0 ? (context) => bringHome(bridge, context) : 'Nobody is aboard the other ship.';
}

/** A boarder for whom the other ship has no tile stays behind. */
export function materialise(host: Bridge, member: Crew, room: DeckRoom): void {
  const tile = member.side === host.side ? homeTile(host, room) : freeTileNear(host, member.side, room);
  if (tile === undefined) return;
  const arrival: Partial<Crew> = {
    aboard: host.side,
    tile,
    route: [],
    walkSteps: 0,
    doorSteps: 0,
    posted: false,
    task: 'idle',
  };
  Object.assign(member, arrival);
}

import { stepsIn } from '../../../kernel/contract';
import { itemAt } from '../../../kernel/lists';
import { type Combatant, noSuchRoom, type Ruling } from '../state/combatant';
import { crewOf, roomOf } from '../crew/members';
import { type DeckRoom, findRoom } from '../state/deck';
import { isCloaked } from './engines';
import { readySystem } from '../combat/recharge';
import type { CommandOf, Crew, ShipContext } from '../schema';
import { freeTileNear, homeTile } from '../crew/walking';

/** By bars. */
export const TELEPORTER_RECHARGE_SECONDS = [0, 20, 15, 10];

/** It takes this long to find the other ship when a fight begins. */
export const FIRST_LOCK_STEPS = stepsIn(10);

export function orderTeleporter(combatant: Combatant, command: CommandOf<'teleport' | 'recall_boarders'>): Ruling {
  const system = readySystem(combatant, 'teleporter');
  if (typeof system === 'string') return system;
  if (isCloaked(combatant.foe)) return 'The teleporter cannot find a cloaked ship.';
  const ruling = command.kind === 'teleport' ? planBoarding(combatant, command.room) : planRecall(combatant);
  if (typeof ruling === 'string') return ruling;
  return (context) => {
    system.rechargeSteps = stepsIn(itemAt(TELEPORTER_RECHARGE_SECONDS, system.power));
    ruling(context);
  };
}

export function boardersOf(combatant: Combatant): Crew[] {
  return crewOf(combatant).filter(({ aboard }) => aboard !== combatant.side);
}

export function bringHome(combatant: Combatant, { emit }: ShipContext): void {
  const boarders = boardersOf(combatant);
  if (boarders.length === 0) return;
  const pad = findRoom(combatant.deck, 'teleporter') ?? itemAt(combatant.deck.rooms, 0);
  for (const member of boarders) materialise(combatant, member, pad);
  emit({ kind: 'boarders_recalled', side: combatant.foe.side, crew: boarders.map(({ id }) => id) });
}

function planBoarding(combatant: Combatant, roomId: string): Ruling {
  const { foe } = combatant;
  const room = findRoom(foe.deck, roomId);
  if (!room) return noSuchRoom(foe, roomId);
  const party = crewOf(combatant).filter(
    (member) =>
      member.aboard === combatant.side &&
      member.route.length === 0 &&
      roomOf(combatant, member).plan.system === 'teleporter',
  );
  if (party.length === 0) return 'Nobody is standing in the Teleporter.';
  return ({ emit }) => {
    for (const member of party) materialise(foe, member, room);
    emit({ kind: 'boarded', side: foe.side, room: room.id, crew: party.map(({ id }) => id) });
  };
}

function planRecall(combatant: Combatant): Ruling {
  return boardersOf(combatant).length > 0
    ? (context) => bringHome(combatant, context)
    : 'Nobody is aboard the other ship.';
}

/** A boarder for whom the other ship has no tile stays behind. */
export function materialise(host: Combatant, member: Crew, room: DeckRoom): void {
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

import { itemAt } from '../../kernel/lists';
import { battles, beginFight, fightUnderWay, recordFight } from './fights';
import { sufferHazard } from './hazards';
import { lootRoom } from './loot';
import { choosePlan, isAcceptable, planHome } from './planning';
import { drinkUntil } from './potions';
import { perceivedRating, scaleToRating } from './rating';
import { here, hereIndex, living } from './rooms';
import type { Derelict, DerelictContext } from './schema';

/** One round of a fight, or one move between rooms. */
export function step(derelict: Derelict, context: DerelictContext): void {
  const fight = fightUnderWay(derelict);
  derelict.fight = fight;
  if (!fight) return moveOn(derelict, context);

  battles.step(fight, context);
  const { outcome } = fight.state;
  if (!outcome) return;
  recordFight(derelict, here(derelict), fight.state, outcome, context);
  const cameFrom = derelict.path.at(-2);
  if (outcome === 'victory') clearRoom(derelict, context);
  else if (outcome === 'defeat' || cameFrom === undefined) derelict.outcome = outcome === 'defeat' ? 'defeat' : 'fled';
  else enter(derelict, cameFrom, context);
}

export function enter(derelict: Derelict, index: number, context: DerelictContext): void {
  const room = itemAt(derelict.rooms, index);
  derelict.path.push(index);
  context.emit({ kind: 'room_entered', room: room.id });
  if (living(room.monsters).length > 0) beginFight(derelict, room, context);
  else clearRoom(derelict, context);
}

/** A team that has turned for home stays turned, so it never paces. */
export function reconsider(derelict: Derelict, context: DerelictContext): void {
  const { kind, door } = derelict.plan;
  const isGoingHome = kind === 'recalled' || (kind === 'retreat' && derelict.homeward);
  derelict.plan = isGoingHome ? planHome(derelict, kind, door) : choosePlan(derelict, context);
}

function moveOn(derelict: Derelict, context: DerelictContext): void {
  const { plan, party, rooms, threshold } = derelict;
  const isGoingHome = plan.kind === 'retreat' || plan.kind === 'recalled';
  if (isGoingHome && !derelict.homeward) context.emit({ kind: 'retreat' });
  derelict.homeward = isGoingHome;
  if (plan.kind === 'heal' && plan.door !== null) {
    const room = itemAt(rooms, plan.door);
    for (const event of drinkUntil(party, () => isAcceptable(room, party, threshold))) context.emit(event);
    plan.kind = 'explore';
  }
  const next = plan.route.pop();
  const isLeaving = isGoingHome && plan.route.length === 0;
  if (next !== undefined) enter(derelict, next, context);
  if (isLeaving) derelict.outcome = 'fled';
}

function clearRoom(derelict: Derelict, context: DerelictContext): void {
  const room = here(derelict);
  if (room.status !== 'cleared') {
    sufferHazard(derelict, room, context);
    lootRoom(derelict, room, context);
    room.status = 'cleared';
  }
  if (hereIndex(derelict) === derelict.vault) {
    derelict.outcome = 'victory';
    return;
  }
  peek(derelict, context);
  // On the way through rooms that it knows, nothing changes that would change its mind.
  if (derelict.plan.route.length === 0) reconsider(derelict, context);
}

function peek(derelict: Derelict, { emit }: DerelictContext): void {
  const { rooms, party } = derelict;
  for (const room of here(derelict).exits.map((exit) => itemAt(rooms, exit))) {
    if (room.status === 'unknown') {
      room.status = 'peeked';
      if (room.matchTo !== null) scaleToRating(room.monsters, party, room.matchTo);
    }
    if (room.status === 'peeked') emit({ kind: 'peek', room: room.id, perceived: perceivedRating(room, party) });
  }
}

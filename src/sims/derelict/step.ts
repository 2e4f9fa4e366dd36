import { itemAt } from '../../kernel/lists';
import { battles, beginFight, fightUnderWay, recordFight } from './fights';
import { sufferHazard } from './hazards';
import { lootRoom } from './loot';
import { choosePlan, isAcceptable, planHome } from './planning';
import { drinkUntil } from './potions';
import { perceivedRating, scaleToRating } from './rating';
import { here, hereIndex, living } from './rooms';
import type { Expedition, ExpeditionContext } from './schema';

/** One round of a fight, or one move between rooms. */
export function step(expedition: Expedition, context: ExpeditionContext): void {
  const fight = fightUnderWay(expedition);
  expedition.fight = fight;
  if (!fight) return moveOn(expedition, context);

  battles.step(fight, context);
  const { outcome } = fight.state;
  if (!outcome) return;
  recordFight(expedition, here(expedition), fight.state, outcome, context);
  const cameFrom = expedition.path.at(-2);
  if (outcome === 'victory') clearRoom(expedition, context);
  else if (outcome === 'defeat' || cameFrom === undefined)
    expedition.outcome = outcome === 'defeat' ? 'defeat' : 'fled';
  else enter(expedition, cameFrom, context);
}

export function enter(expedition: Expedition, index: number, context: ExpeditionContext): void {
  const room = itemAt(expedition.rooms, index);
  expedition.path.push(index);
  context.emit({ kind: 'room_entered', room: room.id });
  if (living(room.monsters).length > 0) beginFight(expedition, room, context);
  else clearRoom(expedition, context);
}

/** A team that has turned for home stays turned, so it never paces. */
export function reconsider(expedition: Expedition, context: ExpeditionContext): void {
  const { kind, door } = expedition.plan;
  const isGoingHome = kind === 'recalled' || (kind === 'retreat' && expedition.homeward);
  expedition.plan = isGoingHome ? planHome(expedition, kind, door) : choosePlan(expedition, context);
}

function moveOn(expedition: Expedition, context: ExpeditionContext): void {
  const { plan, party, rooms, threshold } = expedition;
  const isGoingHome = plan.kind === 'retreat' || plan.kind === 'recalled';
  if (isGoingHome && !expedition.homeward) context.emit({ kind: 'retreat' });
  expedition.homeward = isGoingHome;
  if (plan.kind === 'heal' && plan.door !== null) {
    const room = itemAt(rooms, plan.door);
    for (const event of drinkUntil(party, () => isAcceptable(room, party, threshold))) context.emit(event);
    plan.kind = 'explore';
  }
  const next = plan.route.pop();
  const isLeaving = isGoingHome && plan.route.length === 0;
  if (next !== undefined) enter(expedition, next, context);
  if (isLeaving) expedition.outcome = 'fled';
}

function clearRoom(expedition: Expedition, context: ExpeditionContext): void {
  const room = here(expedition);
  if (room.status !== 'cleared') {
    sufferHazard(expedition, room, context);
    lootRoom(expedition, room, context);
    room.status = 'cleared';
  }
  if (hereIndex(expedition) === expedition.vault) {
    expedition.outcome = 'victory';
    return;
  }
  peek(expedition, context);
  // On the way through rooms that it knows, nothing changes that would change its mind.
  if (expedition.plan.route.length === 0) reconsider(expedition, context);
}

function peek(expedition: Expedition, { emit }: ExpeditionContext): void {
  const { rooms, party } = expedition;
  for (const room of here(expedition).exits.map((exit) => itemAt(rooms, exit))) {
    if (room.status === 'unknown') {
      room.status = 'peeked';
      if (room.matchTo !== null) scaleToRating(room.monsters, party, room.matchTo);
    }
    if (room.status === 'peeked') emit({ kind: 'peek', room: room.id, perceived: perceivedRating(room, party) });
  }
}

import { itemAt } from '../../kernel/lists';
import { battles, beginFight, fightUnderWay, recordFight } from './fights';
import { sufferHazard } from './hazards';
import { lootRoom } from './loot';
import { choosePlan, isAcceptable, planHome } from './planning';
import { drinkUntil } from './potions';
import { ratingOf } from './rating';
import { here, hereIndex, living } from './rooms';
import type { Derelict, DerelictContext, Room } from './schema';
import { peek } from './sight';
import { applyEffects } from './wreck/effects';
import { search } from './wreck/places';

/** In a short wreck, monsters rated under this do not stay to fight. */
const NO_CHANCE = 0.06;
/** What they add to the vault's guards, once the team has run from them. */
const JOINING_THE_GUARDS = { guards: 10 };
/** The way back from an objective that was not met. */
const LIMPING_HOME = { time: 2 };

/** One round of a fight, or one move between rooms. */
export function step(derelict: Derelict, context: DerelictContext): void {
  const fight = fightUnderWay(derelict);
  derelict.fight = fight;
  if (!fight) return moveOn(derelict, context);

  battles.step(fight, context);
  const { outcome } = fight.state;
  if (!outcome) return;
  recordFight(derelict, here(derelict), fight.state, outcome, context);
  if (living(derelict.party).length === 0) derelict.outcome = 'defeat';
  else if (outcome === 'victory') clearRoom(derelict, context);
  else fallBack(derelict, context);
}

/** An objective is tried only once. */
function fallBack(derelict: Derelict, context: DerelictContext): void {
  const [room, cameFrom] = [here(derelict), derelict.path.at(-2)];
  if (room.lineup) applyEffects(derelict, LIMPING_HOME, context);
  if (room.lineup || cameFrom === undefined) {
    derelict.outcome = 'fled';
    return;
  }
  if (derelict.short) {
    scatter(room, true, context);
    room.status = 'peeked';
    applyEffects(derelict, JOINING_THE_GUARDS, context);
  }
  enter(derelict, cameFrom, context);
}

function scatter(room: Room, toVault: boolean, { emit }: DerelictContext): void {
  Object.assign(room, { monsters: [], visible: 0 });
  emit({ kind: 'monsters_scattered', room: room.id, toVault });
}

export function enter(derelict: Derelict, index: number, context: DerelictContext): void {
  const room = itemAt(derelict.rooms, index);
  derelict.path.push(index);
  context.emit({ kind: 'room_entered', room: room.id });
  const mayScatter = derelict.short && index !== derelict.vault && room.monsters.length > 0;
  if (mayScatter && ratingOf(room.monsters, derelict.party) < NO_CHANCE) scatter(room, false, context);
  if (room.lineup || living(room.monsters).length > 0) beginFight(derelict, room, context);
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
  delete derelict.asking;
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
  search(derelict, context);
  peek(derelict, context);
  // On the way through rooms that it knows, nothing changes that would change its mind.
  if (derelict.plan.route.length === 0) reconsider(derelict, context);
}

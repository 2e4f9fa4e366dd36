import type { Outcome } from '../../kernel/contract';
import { nesting } from '../../kernel/nested';
import { fightersAfter, soundRetreat } from '../battle/aftermath';
import { withOwnIds } from '../battle/setup/encounters';
import { drawFloorPlan } from '../battle/setup/floor-plans';
import type { Battle, Fighter, Lineup } from '../battle/schema';
import { battleSimulation } from '../battle/simulation';
import { lineUp } from '../battle/setup/start';
import { perceivedRating, ratingOf } from './rating';
import { living } from './rooms';
import type { Derelict, DerelictContext, Room } from './schema';
import { lineupFor } from './wreck/vault';

/** The team runs from a fight that it would lose, and that is this many times what it bargained for. */
const SHOCK_FACTOR = 2;
const TRIES_AT_A_ROOM = 2;

export const battles = nesting('tactics', battleSimulation);

export function fightUnderWay({ fight }: Derelict): Derelict['fight'] {
  return fight?.state.outcome === null ? fight : null;
}

export function beginFight(derelict: Derelict, room: Room, context: DerelictContext): void {
  const { party } = derelict;
  room.monsters = withOwnIds(room.monsters, party);
  const [perceived, actual] = [perceivedRating(room, party), ratingOf(room.monsters, party)];
  const fleeing = actual > 1 && actual >= perceived * SHOCK_FACTOR;
  room.visible = room.monsters.length;
  room.visits += 1;
  room.status = 'met';
  derelict.fights.push({ room: room.id, perceived, actual, outcome: null });
  context.emit({ kind: 'battle_started', room: room.id, perceived, actual, fleeing });

  const setup = { lineup: room.lineup ? lineupFor(room.lineup, party) : plainLineup(room, party, context) };
  const fight = { ...battles.start(`fight/${room.id}/${room.visits}`, setup, context), setup };
  if (fleeing) soundRetreat(fight.state);
  derelict.fight = fight;
}

function plainLineup({ id, name, monsters }: Room, party: Fighter[], { derive }: DerelictContext): Lineup {
  const hasLarge = monsters.some(({ size }) => size === 'large');
  return lineUp(name, drawFloorPlan(hasLarge, derive(`floor/${id}`)), living(party), living(monsters));
}

/** Wounds and deaths last, on both sides. */
export function recordFight(
  derelict: Derelict,
  room: Room,
  battle: Battle,
  outcome: Outcome,
  { emit }: DerelictContext,
): void {
  derelict.party = updated(derelict.party, fightersAfter(battle, 'player'));
  room.monsters = updated(room.monsters, fightersAfter(battle, 'enemy'));
  if (outcome === 'draw' || room.visits >= TRIES_AT_A_ROOM) room.status = 'shunned';
  for (const record of derelict.fights.slice(-1)) record.outcome = outcome;
  emit({ kind: 'battle_ended', room: room.id, outcome });
}

/** They keep their own names, without the numbers that a battle gives to namesakes. */
function updated(before: Fighter[], after: Fighter[]): Fighter[] {
  return before.map((fighter) => ({ ...(after.find(({ id }) => id === fighter.id) ?? fighter), name: fighter.name }));
}

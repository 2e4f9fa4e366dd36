// What a game round a battle gives to it, and takes back.
import * as z from 'zod/mini';
import { copyState } from '../../kernel/copy';
import { itemAt } from '../../kernel/lists';
import type { Sheet } from '../crew/schema';
import type { Species } from '../ship/schema';
import { capHealth } from '../crew/sheet';
import { type Battle, type Fighter, fighterSchema, type Side } from './schema';
import { teamOf } from './objectives/table';
import { FOR_GOOD } from '../crew/schema';

const carriedBack = z.object(fighterSchema.shape);

const ACCENTS = ['#7cf0a8', '#ffcf5a', '#ff9d6b', '#b79bff'] as const;

export function fighterOf(sheet: Sheet, { body, skin, description }: Species): Fighter {
  const look = { body, skin, accent: ACCENTS[0] };
  return { ...copyState(sheet), description, size: 'medium', look, prey: 'anyone', loot: [] };
}

/** Copies of them, each in a colour of their own, whose brushes with death will be remembered. */
export function awayTeamOf(party: Fighter[]): Fighter[] {
  return copyState(party).map((fighter, place) => ({
    ...fighter,
    look: fighter.look && { ...fighter.look, accent: itemAt(ACCENTS, place % ACCENTS.length) },
    nearDeath: false,
  }));
}

/** Without what only a battle knows of it. */
export function asFighter(unit: Fighter): Fighter {
  return carriedBack.parse(unit);
}

/** The dead are among them. */
export function nearDeathIn({ units }: Battle): string[] {
  return units.filter(({ nearDeath }) => nearDeath).map(({ id }) => id);
}

/** What a battle hands back to the game round it: a side's wounds and gear, and only the effects that are for good. The dead have no health. */
export function fightersAfter(battle: Battle, side: Side): Fighter[] {
  const lasting = ({ effects }: Fighter) =>
    effects.flatMap((effect) => (effect.rounds + battle.round >= FOR_GOOD ? { ...effect, rounds: FOR_GOOD } : []));
  const fighters = (side === 'player' ? teamOf(battle) : battle.units.filter((unit) => unit.side === side)).map(
    (unit) => carriedBack.parse({ ...unit, effects: lasting(unit) }),
  );
  for (const fighter of fighters) capHealth(fighter);
  return fighters;
}

/** Has the player's whole side run for its edge. */
export function soundRetreat(battle: Battle): void {
  for (const unit of battle.units) {
    if (unit.side === 'player' && unit.status === 'active')
      Object.assign(unit, { fleeing: true, order: null, plan: { action: 'flee' } });
  }
}

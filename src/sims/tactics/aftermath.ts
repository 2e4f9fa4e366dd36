import * as z from 'zod/mini';
import { capHealth } from '../crew/sheet';
import { type Battle, type Fighter, fighterSchema, type Side } from './schema';

const carriedBack = z.object(fighterSchema.shape);

/** What a battle hands back to the game round it: a side's wounds and gear, without its effects. The dead have no health. */
export function fightersAfter(battle: Battle, side: Side): Fighter[] {
  const fighters = battle.units
    .filter((unit) => unit.side === side)
    .map((unit) => carriedBack.parse({ ...unit, effects: [] }));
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

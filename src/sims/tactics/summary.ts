import { statOf } from '../crew/sheet';
import { actionOf } from './blows';
import { QUIET_ROUNDS_TO_DRAW } from './ending';
import type { Action, Battle, Unit } from './schema';
import { initiativeOrder } from './step';

export interface UnitSummary extends Unit {
  maxHealth: number;
  /** What it will do this round: its order, or else its own plan. The enemy's is shown too. */
  intent: Action | null;
}

/** Everything on the field is in plain sight. Only the script is kept back. */
export interface BattleSummary extends Pick<Battle, 'name' | 'round' | 'map' | 'rules'> {
  units: UnitSummary[];
  /** The ids of those on the field, fastest first. */
  turnOrder: string[];
  /** Left before a battle in which nothing happens is called a draw. */
  roundsToDraw: number;
}

export function summary(battle: Battle): BattleSummary {
  const { name, round, map, rules, units, quietRounds } = structuredClone(battle);
  return {
    name,
    round,
    map,
    rules,
    units: units.map((unit) => ({
      ...unit,
      maxHealth: statOf(unit, 'health'),
      intent: unit.status === 'active' && !battle.outcome ? actionOf(unit) : null,
    })),
    turnOrder: initiativeOrder(units).map(({ id }) => id),
    roundsToDraw: Math.max(0, QUIET_ROUNDS_TO_DRAW - quietRounds),
  };
}

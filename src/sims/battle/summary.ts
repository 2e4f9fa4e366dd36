import { copyState } from '../../kernel/copy';
import { memoised } from '../../kernel/memo';
import { statOf, suffers } from '../crew/sheet';
import { actionOf } from './round/blows';
import { roundsToDraw } from './round/ending';
import { Field } from './grid/field';
import { isKnownTo } from './grid/fog';
import { type ObjectiveSummary, objectiveSummary } from './objectives/table';
import { placesAfterMoves } from './preview/rehearsal';
import type { Action, Battle, Cell, Unit } from './schema';
import { initiativeOrder } from './step';
import { cooldownOf } from './round/aiming';

export interface UnitSummary extends Unit {
  maxHealth: number;
  /** What it will do this round: its order, or else its own plan. The enemy's is shown too. */
  intent: Action | null;
  /** Where it will stand after the moves, if every parting blow that can miss does and nobody unseen is in the way. */
  endsAt: Cell;
  /** False while it is stunned, and `canMove` also while it is rooted. */
  canAct: boolean;
  canMove: boolean;
  /** By ability id, the rounds until it can be used again. */
  readyIn: Record<string, number>;
}

/** In the fog, or hiding. */
interface UnseenUnit extends Pick<UnitSummary, 'id' | 'name' | 'side' | 'size' | 'status' | 'maxHealth'> {
  at: null;
  endsAt: null;
  health: null;
  intent: null;
}

/** Only those who can be seen. The script is kept back. */
export interface BattleSummary extends Pick<
  Battle,
  'name' | 'round' | 'map' | 'rules' | 'weather' | 'fires' | 'placing'
> {
  units: UnitSummary[];
  /** The ids of those on the field, fastest first. */
  turnOrder: string[];
  /** Left before a battle in which nothing happens is called a draw. */
  roundsToDraw: number;
  objective?: ObjectiveSummary;
}

/** The public summary also lists those who are known to be out there. */
export interface ReportedBattle extends Omit<BattleSummary, 'units'> {
  units: (UnitSummary | UnseenUnit)[];
}

export const inSight = memoised((battle: ReportedBattle): BattleSummary => ({
  ...battle,
  units: battle.units.filter((unit) => unit.at !== null),
}));

const endFinders = new WeakMap<Unit, (unit: Unit) => Cell>();
// One getter for all: with a getter each, as `lazily` gives, every other field of a unit is slow to read.
const ENDS_AT = {
  enumerable: true,
  get(this: Unit) {
    return endFinders.get(this)?.(this);
  },
};

/** Most bots never read it, so the moves are played only when one does. */
function withEndsAt<Own extends Unit>(unit: Own, find: (unit: Unit) => Cell): Own & { endsAt: Cell };
function withEndsAt(unit: Unit, find: (unit: Unit) => Cell): Unit {
  endFinders.set(unit, find);
  return Object.defineProperty(unit, 'endsAt', ENDS_AT);
}

export function summary(state: Battle): ReportedBattle {
  const battle = copyState(state);
  const { name, round, map, rules, weather, fires, placing, units } = battle;
  const field = new Field(battle);
  const known = units.filter((unit) => isKnownTo(field, 'player', unit));
  const isUnderWay = !battle.outcome && !placing;
  let places: Map<string, Cell> | undefined;
  function endOf({ id, at }: Unit): Cell {
    if (isUnderWay) places ??= placesAfterMoves({ map, rules, weather, fires, units: known });
    return [...(places?.get(id) ?? at)];
  }

  function describe(unit: Unit): UnitSummary | UnseenUnit {
    const { id, side, size, status } = unit;
    const maxHealth = statOf(unit, 'health');
    if (!known.includes(unit))
      return { id, name: unit.name, side, size, status, maxHealth, at: null, endsAt: null, health: null, intent: null };
    const intent = status === 'active' && isUnderWay ? actionOf(unit) : null;
    const canAct = !suffers(unit, 'stun');
    const readyIn = Object.fromEntries(unit.abilities.map((ability) => [ability.id, cooldownOf(unit, ability.id)]));
    const canMove = canAct && !suffers(unit, 'root');
    return withEndsAt(Object.assign(unit, { maxHealth, intent, canAct, canMove, readyIn }), endOf);
  }

  return {
    name,
    round,
    map,
    rules,
    weather,
    fires,
    placing,
    units: units.map(describe),
    turnOrder: initiativeOrder(known).map(({ id }) => id),
    roundsToDraw: roundsToDraw(battle),
    ...(battle.objective && { objective: objectiveSummary(battle.objective, { map, rules, units: known }, round) }),
  };
}

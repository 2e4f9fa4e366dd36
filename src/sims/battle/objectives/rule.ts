import type { Field, FieldState } from '../grid/field';
import type { Action, BattleContext, Objective, Side, Unit } from '../schema';

type Path = (string | number)[];

/** All that one kind of objective is. The objective is replaced and never changed, so a look ahead can share it. */
export interface ObjectiveRule<Own extends Objective> {
  /** A few words, as an order. */
  title: string;
  /** How it is met, and how far it has got. */
  goal(objective: Own, scene: FieldState): string;
  progress(objective: Own, scene: FieldState): string;
  /** The units that it names, and where. One that `comesLater` starts off the field. A `guest` is not of the team. */
  roles?(objective: Own): { id: string; path: Path; side: Side; comesLater?: true; guest?: true }[];
  /** Why it can never be met, whatever the count. */
  flaw?(objective: Own, field: Field): { path: Path; message: string } | null;
  /** With nobody in the way. Infinity if walls forbid it. */
  leastRounds(objective: Own, field: Field): number;
  /** What to say then. */
  walledOff: string;
  /** The team is at home: nobody can flee, and to fail is a defeat. */
  isAtHome?: true;
  /** At the end of each round, before the count is looked at. It sets `result` when it is decided. */
  settle(objective: Own, field: Field, round: number, context: BattleContext): Own;
  /** What a unit of either side does for it when left alone. With nothing, the unit fights as usual. */
  errand?(objective: Own, field: Field, unit: Unit): Action | undefined;
  /** Who stays where they stand, and fights from there. */
  post?(objective: Own, field: Field): Unit | undefined;
  /** Whom a unit of either side goes for. */
  quarry?(objective: Own, field: Field, unit: Unit): Unit | undefined;
  /** For the veteran: how near it is to being met, in health. */
  worth(objective: Own, field: Field): number;
}

// Every objective, and what the rest of the battle asks of whichever one it has.
import type { Outcome } from '../../../kernel/contract';
import type { Field, FieldState } from '../grid/field';
import { leaveField } from '../round/movement';
import type { Battle, BattleContext, Objective, ObjectiveKind, ObjectiveOf, Unit } from '../schema';
import { brood } from './brood';
import { core } from './core';
import { escape } from './escape';
import { hold } from './hold';
import { repel } from './repel';
import { rescue } from './rescue';
import type { ObjectiveRule } from './rule';
import { decided } from './team';

export const OBJECTIVES: { [Kind in ObjectiveKind]: ObjectiveRule<ObjectiveOf<Kind>> } = {
  core,
  hold,
  rescue,
  brood,
  escape,
  repel,
};

export function ruleOf({ kind }: Objective): ObjectiveRule<Objective> {
  return OBJECTIVES[kind];
}

export function isAtHome({ objective }: Pick<FieldState, 'objective'>): boolean {
  return objective !== undefined && ruleOf(objective).isAtHome === true;
}

/** The player's side, without anyone who is only there to be saved. */
export function teamOf({ units, objective }: Pick<FieldState, 'units' | 'objective'>): Unit[] {
  const roles = (objective && ruleOf(objective).roles?.(objective)) ?? [];
  return units.filter(({ id, side }) => side === 'player' && !roles.some((role) => role.guest && role.id === id));
}

/** At the end of a round. An objective that is met as the count ends is met. Beating the enemy is not enough. */
export function settleObjective(
  battle: Battle,
  objective: Objective,
  field: Field,
  context: BattleContext,
): Outcome | null {
  const team = teamOf(battle);
  if (!team.some(({ status }) => status === 'active' || status === 'fled')) {
    battle.objective = { ...objective, result: 'failed' };
    return 'defeat';
  }
  let next = ruleOf(objective).settle(objective, field, battle.round, context);
  if (!next.result && !team.some(({ status }) => status === 'active'))
    next = decided(next, 'failed', 'The team has pulled out.', context);
  if (!next.result && battle.round >= next.rounds) next = decided(next, 'failed', 'The count ends.', context);
  battle.objective = next;
  if (next.result !== 'failed') return next.result ? 'victory' : null;
  if (isAtHome(battle)) return 'defeat';
  for (const unit of team) if (unit.status === 'active') leaveField(field, unit, context);
  return 'fled';
}

export type ObjectiveSummary = Objective & { title: string; goal: string; progress: string; roundsLeft: number };

/** `scene` has only the units that the player knows of. */
export function objectiveSummary(objective: Objective, scene: FieldState, round: number): ObjectiveSummary {
  const rule = ruleOf(objective);
  const [goal, progress] = [rule.goal(objective, scene), rule.progress(objective, scene)];
  return { ...objective, title: rule.title, goal, progress, roundsLeft: objective.rounds - round };
}

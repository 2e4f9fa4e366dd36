// A charge is a move and an attack: the run is made with the moves, and the blow falls with the attacks.
import { range } from '../../../kernel/lists';
import { hasVerb, powerOf } from './aiming';
import { attack, strike } from './attacks';
import type { Field } from '../grid/field';
import { distance, offsetAlong } from '../grid/geometry';
import { walk } from './movement';
import { cellsPerRound } from '../grid/routes';
import type { Action, BattleContext, Cell, Unit } from '../schema';
import { canAttack } from '../grid/sight';

export const LEAST_CHARGE_CELLS = 3;

/** The straight, open run that ends beside the target; null if there is none of the right length. */
export function chargePath(field: Field, unit: Unit, target: Unit): Cell[] | null {
  const [across, down] = [offsetAlong(0, unit, target), offsetAlong(1, unit, target)];
  const length = distance(unit, target) - 1;
  if ((across !== 0 && down !== 0) || length < LEAST_CHARGE_CELLS || length > cellsPerRound(unit)) return null;
  const path = range(length).map((step): Cell => [
    unit.at[0] + Math.sign(across) * (step + 1),
    unit.at[1] + Math.sign(down) * (step + 1),
  ]);
  return field.without([unit], () => path.every((cell) => field.canStand(unit, cell))) ? path : null;
}

function chargeOf(field: Field, unit: Unit, action: Action): { target: Unit; path: Cell[] } | null {
  const power = action.action === 'ability' && powerOf(unit, action);
  const target = power && hasVerb(power, 'charge') && field.findActive(action.target);
  const path = target && chargePath(field, unit, target);
  return path ? { target, path } : null;
}

/** Returns whom it has run at. A charge whose line has been broken is no charge. */
export function runCharge(field: Field, unit: Unit, action: Action, context: BattleContext): Unit | undefined {
  const power = powerOf(unit, action);
  if (action.action !== 'ability' || !power || !hasVerb(power, 'charge')) return undefined;
  const charge = chargeOf(field, unit, action);
  if (!charge) {
    context.emit({ kind: 'target_unreachable', unit: unit.id });
    return undefined;
  }
  const { name, icon, id } = power;
  unit.cooldowns = unit.abilities.map((ability, slot) =>
    ability.id === id ? ability.cooldown + 1 : (unit.cooldowns[slot] ?? 0),
  );
  context.emit({
    kind: 'ability_used',
    unit: unit.id,
    ability: id,
    name,
    icon,
    from: [...unit.at],
    to: [...charge.target.at],
    cells: [],
  });
  walk(field, unit, charge.path, context);
  return charge.target;
}

export function landCharge(field: Field, unit: Unit, target: Unit | undefined, context: BattleContext): void {
  if (target?.status !== 'active') return;
  if (canAttack(field, unit, target)) strike(field, unit, target, 'charge', context);
  else attack(field, unit, target.id, context);
}

import { bestOf } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import { healthShare } from '../../crew/sheet';
import type { Field } from '../grid/field';
import { distance } from '../grid/geometry';
import { canGetAt, cellsPerRound } from '../grid/routes';
import type { Unit } from '../schema';
import { isMelee } from '../grid/sight';

/** Each is worth this many cells of distance. */
const APPEAL = { hurt: 3, prey: 6, whim: 2 };
/** Rounds of chasing, beyond what the distance accounts for, before a unit suspects a decoy. */
const PATIENCE_ROUNDS = 3;
/** Only the nearest few are weighed, which keeps a big battle's round from growing with the square of its size. */
const CANDIDATES = 6;

/** Keeps the target that it has, unless that is gone, out of reach or leading it a dance. */
export function chooseTarget(field: Field, unit: Unit, random: Random): Unit | undefined {
  const known = field.findActive(unit.target);
  const kept = known && canGetAt(field, unit, known) ? known : undefined;
  if (kept && distance(unit, kept) <= cellsPerRound(unit) + 1) unit.chaseRounds += 1;
  if (kept && unit.chaseRounds <= PATIENCE_ROUNDS) return kept;

  const others = nearestReachable(field, unit, kept);
  const target = bestOf(others, (enemy) => appealOf(unit, enemy) + random.next() * APPEAL.whim) ?? kept;
  unit.target = target?.id ?? null;
  unit.chaseRounds = 0;
  return target;
}

function nearestReachable(field: Field, unit: Unit, except: Unit | undefined): Unit[] {
  const byDistance = field
    .enemiesOf(unit)
    .map((enemy) => ({ enemy, apart: distance(unit, enemy) }))
    .sort((a, b) => a.apart - b.apart);
  const found: Unit[] = [];
  for (const { enemy } of byDistance) {
    if (enemy !== except && canGetAt(field, unit, enemy)) found.push(enemy);
    if (found.length === CANDIDATES) break;
  }
  return found;
}

function appealOf(unit: Unit, enemy: Unit): number {
  const hurt = 1 - healthShare(enemy);
  const isPrey = { anyone: 0, wounded: hurt * 2, shooters: Number(!isMelee(enemy)) }[unit.prey];
  return hurt * APPEAL.hurt + isPrey * APPEAL.prey - distance(unit, enemy);
}

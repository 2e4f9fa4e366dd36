// An order takes several clicks, and its highlight leads through them: the unit, the order, its target, the round's end.
import { distance } from '../../../../sims/battle/grid/geometry';
import { isInRangeNow } from '../../../../sims/battle/preview';
import type { UnitSummary } from '../../../../sims/battle/summary';
import { battle } from '../../battle/connection';
import { useSelection } from '../../battle/selection';

/** The `data-cue` of the next control to press. Null while the board's own marks show where to aim. */
export function battleStep(highlight: string): string | null {
  const [kind, id, ability = ''] = highlight.split(':');
  if (kind !== 'unit' && kind !== 'attack' && kind !== 'ability') return highlight;

  const { units: selected, tool } = useSelection.getState();
  const isMeant = (unit: UnitSummary) =>
    id && id !== '*' ? unit.id === id : isEngaged(unit) && (kind !== 'ability' || unit.readyIn[ability] === 0);
  const meant = onField('player').filter(isMeant);
  const unit = meant.find((one) => one.id === selected[0]) ?? meant[0];
  if (!unit) return null;

  const isOrdered = ({ order }: UnitSummary) => order?.action === (kind === 'ability' ? 'ability' : 'attack');
  if (meant.some(isOrdered)) return 'end_round';
  if (unit.id !== selected[0]) return `unit:${unit.id}`;
  if (kind === 'ability' && !(tool.kind === 'ability' && tool.id === ability)) return `ability:${ability}`;
  if (kind === 'attack' && tool.kind !== 'attack') return 'attack';
  const target = targetOf(unit, kind === 'ability' ? ability : null);
  return target ? `unit:${target.id}` : null;
}

function onField(side: UnitSummary['side']): UnitSummary[] {
  return battle.current().summary.units.filter((unit) => unit.side === side && unit.status === 'active');
}

function isEngaged(unit: UnitSummary): boolean {
  return onField('enemy').some((enemy) => distance(unit, enemy) === 1);
}

/** The nearest enemy that the ability, or else a plain attack, can reach. */
function targetOf(unit: UnitSummary, ability: string | null): UnitSummary | undefined {
  const canReach = (enemy: UnitSummary) =>
    ability
      ? battle.refusal({ kind: 'order', unit: unit.id, action: 'ability', ability, target: enemy.id }) === null
      : isInRangeNow(battle.current().summary, unit, enemy);
  return onField('enemy')
    .toSorted((one, other) => distance(unit, one) - distance(unit, other))
    .find(canReach);
}

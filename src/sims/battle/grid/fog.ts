// Who can see whom. Summaries, orders and judgement all work on the field as one side knows it.
import { Field } from './field';
import { distance } from './geometry';
import type { Side, Unit } from '../schema';

export function isConcealed(field: Field, unit: Unit): boolean {
  return unit.hidden && field.enemiesOf(unit).every((enemy) => distance(enemy, unit) > 1);
}

/** Fog blinds only the player: an attacker has scouts. Whoever has fallen or fled is known of. */
export function isKnownTo(field: Field, side: Side, unit: Unit): boolean {
  const { fog } = field.scene.rules;
  if (unit.side === side || unit.status !== 'active') return true;
  if (isConcealed(field, unit)) return false;
  return (
    side === 'enemy' ||
    !fog ||
    Boolean(unit.conspicuous) ||
    field.active(side).some((own) => distance(own, unit) <= fog)
  );
}

export function fieldKnownTo(field: Field, side: Side): Field {
  const { scene } = field;
  const isKnown = (unit: Unit) => isKnownTo(field, side, unit);
  return scene.units.every(isKnown) ? field : new Field({ ...scene, units: scene.units.filter(isKnown) });
}

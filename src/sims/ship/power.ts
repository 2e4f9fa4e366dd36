import { sumOf } from '../../kernel/lists';
import type { CommandOf, Ship, ShipSpec, System } from './schema';
import { type SystemId, SYSTEMS } from './systems';

export function findSystem(ship: Ship, id: SystemId): System | undefined {
  return ship.systems.find((system) => system.id === id);
}

export function powerOf(ship: Ship, id: SystemId): number {
  return findSystem(ship, id)?.power ?? 0;
}

export function sparePower(ship: Ship, spec: ShipSpec): number {
  return spec.reactor - sumOf(ship.systems, (system) => system.power);
}

export function powerRefusal(ship: Ship, spec: ShipSpec, { system: id, level }: CommandOf<'power'>): string | null {
  const system = findSystem(ship, id);
  const { name } = SYSTEMS[id];
  if (!system) return `This ship has no ${name}.`;
  if (!Number.isInteger(level) || level < 0 || level > system.bars) return `${name} takes 0 to ${system.bars} bars.`;
  const spare = sparePower(ship, spec);
  if (level - system.power <= spare) return null;
  return spare === 0 ? 'The reactor has no spare power.' : `The reactor has only ${spare} spare.`;
}

export function setPower(ship: Ship, { system: id, level }: CommandOf<'power'>): void {
  const system = findSystem(ship, id);
  if (system) system.power = level;
}

import { isSameCell } from '../../../../sims/battle/grid/geometry';
import type { BattleEvent } from '../../../../sims/battle/schema';
import type { BattleSummary, UnitSummary } from '../../../../sims/battle/summary';
import { FIRE_ROUNDS } from '../../../../sims/battle/round/weather';
import { isSameEffect } from '../../../../sims/crew/sheet';

/** The field as it looks once this event has been shown. What cannot be seen waits for the end of the round. */
export function fold(shown: BattleSummary, event: BattleEvent): BattleSummary {
  const change = (id: string, changes: (unit: UnitSummary) => Partial<UnitSummary>) => ({
    ...shown,
    units: shown.units.map((unit) => (unit.id === id ? { ...unit, ...changes(unit) } : unit)),
  });
  switch (event.kind) {
    case 'movement_complete':
    case 'pushed':
      return change(event.unit, () => ({ at: event.to }));
    case 'hit':
      return change(event.target, () => ({ health: event.health, at: event.to }));
    case 'health_potion_used':
    case 'healed':
    case 'item_equipped':
    case 'effect_damage':
      return change(event.unit, () => ({ health: event.health }));
    case 'effect_started':
    case 'effect_ended':
      return change(event.unit, ({ effects }) => ({
        health: event.health,
        effects: [
          ...effects.filter((effect) => !isSameEffect(effect, event.effect)),
          ...(event.kind === 'effect_started' ? [event.effect] : []),
        ],
      }));
    case 'death':
      return change(event.unit, ({ troops }) => ({ status: troops ? 'captured' : 'dead' }));
    case 'egg_hatched':
      return change(event.unit, () => ({ status: 'dead' }));
    case 'unit_fled':
      return change(event.unit, () => ({ status: 'fled' }));
    case 'reinforcements_arrived':
      return {
        ...shown,
        units: shown.units.map((unit) => {
          const at = event.at[event.units.indexOf(unit.id)];
          return at ? { ...unit, at, status: 'active' } : unit;
        }),
      };
    case 'terrain_changed':
      return {
        ...shown,
        map: shown.map.map((row, y) =>
          row.replaceAll(/./g, (old, x: number) =>
            event.cells.some((cell) => isSameCell(cell, [x, y])) ? event.terrain : old,
          ),
        ),
      };
    case 'thing_used':
      return fold(shown, { kind: 'terrain_changed', unit: event.unit, cells: [event.at], terrain: event.terrain });
    case 'spaced':
      return change(event.target, () => ({ health: event.health }));
    case 'fire_started':
      return { ...shown, fires: [...shown.fires, ...event.cells.map((at) => ({ at, rounds: FIRE_ROUNDS }))] };
    case 'fire_out':
      return { ...shown, fires: shown.fires.filter(({ at }) => !event.cells.some((cell) => isSameCell(cell, at))) };
    case 'weather_changed':
      return { ...shown, weather: event.weather };
    default:
      return shown;
  }
}

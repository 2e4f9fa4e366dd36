// The log tells everything that happened. The screen shows only what the player's side could have seen.
import type { BattleEvent } from '../../../../sims/battle/schema';
import type { BattleSummary, UnitSummary } from '../../../../sims/battle/summary';

/** The field as a round opens, with those who will come into view already standing where they set out from. */
export function openingOf(before: BattleSummary, events: BattleEvent[], after: BattleSummary): BattleSummary {
  const newcomers = after.units.filter(({ id }) => !before.units.some((unit) => unit.id === id));
  return { ...before, placing: null, units: [...before.units, ...newcomers.map((unit) => rewound(unit, events))] };
}

export function isWitnessed(event: BattleEvent, { units }: BattleSummary): boolean {
  if (!('unit' in event)) return true;
  return units.some(({ id }) => id === event.unit || (isBlow(event) && id === event.target));
}

function isBlow(event: BattleEvent): event is Extract<BattleEvent, { kind: 'hit' | 'miss' }> {
  return event.kind === 'hit' || event.kind === 'miss';
}

function rewound(ending: UnitSummary, events: BattleEvent[]): UnitSummary {
  return events.reduceRight((unit, event): UnitSummary => {
    if (event.kind === 'hit') return event.target === unit.id ? { ...unit, health: event.health + event.damage } : unit;
    if (!('unit' in event) || event.unit !== unit.id) return unit;
    if (event.kind === 'effect_damage') return { ...unit, health: event.health + event.damage };
    if (event.kind === 'movement_start' || event.kind === 'pushed') return { ...unit, at: event.from };
    return event.kind === 'death' || event.kind === 'unit_fled' ? { ...unit, status: 'active' } : unit;
  }, ending);
}

import { range } from '../../kernel/lists';
import type { Combatant } from './state/combatant';
import { rulingOn } from './commands';
import { crewOf } from './crew/members';
import { PRESETS, type ShipCommand } from './schema';
import { ALL_SYSTEMS } from './systems/all';

/** Bots pick choices by their place, so the order is part of play. A kind that is not listed comes last. */
const ORDER: ShipCommand['kind'][] = [
  'power',
  'preset',
  'target',
  'drone',
  'move_crew',
  'vent',
  'teleport',
  'hack',
  'all_doors',
  'standing_order',
  'volley',
  'to_stations',
  'recall_boarders',
  'cloak',
  'jump',
];

function placeOf({ kind }: ShipCommand): number {
  const place = ORDER.indexOf(kind === 'hold' || kind === 'arm' ? 'target' : kind);
  return place < 0 ? ORDER.length : place;
}

export function choicesFor(combatant: Combatant): ShipCommand[] {
  if (combatant.fight.surrender === 'offered')
    return [true, false].map((accept) => ({ kind: 'answer_surrender', accept }));
  return [...candidatesFor(combatant)]
    .filter((command) => typeof rulingOn(combatant, command) !== 'string')
    .toSorted((a, b) => placeOf(a) - placeOf(b));
}

function* candidatesFor(combatant: Combatant): Generator<ShipCommand> {
  const { ship } = combatant;
  for (const { id, bars, power } of ship.systems) {
    for (const level of range(bars + 1)) if (level !== power) yield { kind: 'power', system: id, level };
  }
  for (const preset of PRESETS) yield { kind: 'preset', preset };
  for (const member of crewOf(combatant)) {
    for (const { id } of combatant.of(member.aboard).deck.rooms) yield { kind: 'move_crew', crew: member.id, room: id };
    yield { kind: 'use_ability', crew: member.id };
  }
  yield { kind: 'standing_order', on: !ship.standingOrder };
  yield* [{ kind: 'to_stations' }, { kind: 'jump' }];
  for (const { orders } of ALL_SYSTEMS) if (orders) yield* orders.choices(combatant);
}

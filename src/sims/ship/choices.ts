import { range } from '../../kernel/lists';
import type { Combatant } from './state/combatant';
import { rulingOn } from './commands';
import { crewOf } from './crew/members';
import { PRESETS, type ShipCommand } from './schema';

export function choicesFor(combatant: Combatant): ShipCommand[] {
  if (combatant.fight.surrender === 'offered')
    return [true, false].map((accept) => ({ kind: 'answer_surrender', accept }));
  return [...candidatesFor(combatant)].filter((command) => typeof rulingOn(combatant, command) !== 'string');
}

function* candidatesFor(combatant: Combatant): Generator<ShipCommand> {
  const { ship, deck, foe } = combatant;
  for (const { id, bars, power } of ship.systems) {
    for (const level of range(bars + 1)) if (level !== power) yield { kind: 'power', system: id, level };
  }
  for (const preset of PRESETS) yield { kind: 'preset', preset };
  for (const [slot, { hold, armed }] of ship.weapons.entries()) {
    for (const { id } of foe.deck.rooms) yield { kind: 'target', slot, room: id };
    yield { kind: 'hold', slot, hold: !hold };
    yield { kind: 'arm', slot, armed: !armed };
  }
  for (const [slot, { on }] of ship.drones.entries()) yield { kind: 'drone', slot, on: !on };
  for (const member of crewOf(combatant)) {
    for (const { id } of combatant.of(member.aboard).deck.rooms) yield { kind: 'move_crew', crew: member.id, room: id };
  }
  for (const { id, index } of deck.rooms) if (ship.rooms[index]?.fire) yield { kind: 'vent', room: id };
  for (const { id } of foe.deck.rooms) yield { kind: 'teleport', room: id };
  for (const { id } of foe.spec.systems) yield { kind: 'hack', system: id };
  yield { kind: 'all_doors', open: !ship.doors.includes(true) };
  yield { kind: 'standing_order', on: !ship.standingOrder };
  yield* [
    { kind: 'volley' },
    { kind: 'to_stations' },
    { kind: 'recall_boarders' },
    { kind: 'cloak' },
    { kind: 'jump' },
  ];
}

import * as z from 'zod/mini';
import type { Combatant, Ruling } from './state/combatant';
import { answerSurrender, orderJump } from './combat/ending';
import { orderPower } from './combat/power';
import { orderPreset } from './combat/presets';
import { type ShipCommand, GENERAL_COMMANDS } from './schema';
import { orderStations } from './crew/stations';
import { orderMove } from './crew/walking';
import { ALL_SYSTEMS } from './systems/all';
import { kindsOf } from './systems/define';
import { orderAbility } from './crew/abilities';

const ORDERS = ALL_SYSTEMS.flatMap(({ orders }) => orders ?? []);
const RULES = new Map(ORDERS.flatMap(({ commands, rule }) => kindsOf(commands).map((kind) => [kind, rule] as const)));

export const shipCommandSchema = z.discriminatedUnion('kind', [
  ...GENERAL_COMMANDS,
  ...ORDERS.flatMap(({ commands }) => commands),
]);

/** For either ship: the enemy's captain has no other way to act. */
export function rulingOn(combatant: Combatant, command: ShipCommand): Ruling {
  switch (command.kind) {
    case 'power':
      return orderPower(combatant, command);
    case 'preset':
    case 'save_preset':
    case 'tie_preset':
      return orderPreset(combatant, command);
    case 'move_crew':
      return orderMove(combatant, command);
    case 'use_ability':
      return orderAbility(combatant, command);
    case 'to_stations':
    case 'save_stations':
    case 'standing_order':
      return orderStations(combatant, command);
    case 'jump':
      return orderJump(combatant);
    case 'answer_surrender':
      return answerSurrender(combatant, command);
    default:
      return RULES.get(command.kind)?.(combatant, command) ?? 'No system takes that order.';
  }
}

import type { Combatant, Ruling } from './state/combatant';
import { orderCloak } from './systems/cloak';
import { orderDoors } from './systems/doors';
import { orderDrone } from './combat/drone-bay';
import { answerSurrender, orderJump } from './combat/ending';
import { orderVolley, orderWeapon } from './combat/firing';
import { orderHack } from './systems/hacking';
import { orderPower } from './combat/power';
import { orderPreset } from './combat/presets';
import type { ShipCommand } from './schema';
import { orderStations } from './crew/stations';
import { orderTeleporter } from './systems/teleporter';
import { orderMove } from './crew/walking';

/** For either ship: the enemy's captain has no other way to act. */
export function rulingOn(combatant: Combatant, command: ShipCommand): Ruling {
  switch (command.kind) {
    case 'power':
      return orderPower(combatant, command);
    case 'preset':
    case 'save_preset':
    case 'tie_preset':
      return orderPreset(combatant, command);
    case 'target':
    case 'hold':
    case 'arm':
      return orderWeapon(combatant, command);
    case 'volley':
      return orderVolley(combatant);
    case 'drone':
      return orderDrone(combatant, command);
    case 'move_crew':
      return orderMove(combatant, command);
    case 'to_stations':
    case 'save_stations':
    case 'standing_order':
      return orderStations(combatant, command);
    case 'door':
    case 'all_doors':
    case 'vent':
      return orderDoors(combatant, command);
    case 'teleport':
    case 'recall_boarders':
      return orderTeleporter(combatant, command);
    case 'cloak':
      return orderCloak(combatant);
    case 'hack':
      return orderHack(combatant, command);
    case 'jump':
      return orderJump(combatant);
    case 'answer_surrender':
      return answerSurrender(combatant, command);
  }
}

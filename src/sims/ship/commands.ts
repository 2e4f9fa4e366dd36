import type { Bridge, Ruling } from './bridge';
import { orderCloak } from './cloak';
import { orderDoors } from './doors';
import { orderDrone } from './drone-bay';
import { answerSurrender, orderJump } from './ending';
import { orderVolley, orderWeapon } from './firing';
import { orderHack } from './hacking';
import { orderPower } from './power';
import { orderPreset } from './presets';
import type { ShipCommand } from './schema';
import { orderStations } from './stations';
import { orderTeleporter } from './teleporter';
import { orderMove } from './walking';

/** For either ship: the enemy's captain has no other way to act. */
export function rulingOn(bridge: Bridge, command: ShipCommand): Ruling {
  switch (command.kind) {
    case 'power':
      return orderPower(bridge, command);
    case 'preset':
    case 'save_preset':
    case 'tie_preset':
      return orderPreset(bridge, command);
    case 'target':
    case 'hold':
    case 'arm':
      return orderWeapon(bridge, command);
    case 'volley':
      return orderVolley(bridge);
    case 'drone':
      return orderDrone(bridge, command);
    case 'move_crew':
      return orderMove(bridge, command);
    case 'to_stations':
    case 'save_stations':
    case 'standing_order':
      return orderStations(bridge, command);
    case 'door':
    case 'all_doors':
    case 'vent':
      return orderDoors(bridge, command);
    case 'teleport':
    case 'recall_boarders':
      return orderTeleporter(bridge, command);
    case 'cloak':
      return orderCloak(bridge);
    case 'hack':
      return orderHack(bridge, command);
    case 'jump':
      return orderJump(bridge);
    case 'answer_surrender':
      return answerSurrender(bridge, command);
  }
}

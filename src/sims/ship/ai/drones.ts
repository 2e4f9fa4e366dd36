import { leavesShip } from '../combat/drone-bay';
import type { ShipCommand } from '../schema';
import type { DroneSummary, FightView } from '../view/summary';
import { sparesPrize } from './boarding-party';
import type { Style } from './styles';

/** A drone with nothing to do is switched off, which leaves its bars to the rest. */
export function planDrones(view: FightView, style: Style): ShipCommand[] {
  const commands: ShipCommand[] = [];
  view.own.drones.forEach((drone, slot) => {
    const on = hasWork(drone, view) && !(drone.role === 'attack' && sparesPrize(view, style));
    if (on !== drone.on) commands.push({ kind: 'drone', slot, on });
  });
  return commands;
}

function hasWork(
  { role, stops = [], patchesLeft }: DroneSummary,
  { own, foe, hasAsteroids, surge }: FightView,
): boolean {
  switch (role) {
    case 'defence':
      return stops.some(
        (kind) =>
          (kind === 'asteroid' && hasAsteroids) ||
          kind === surge?.class ||
          foe.weapons.some((weapon) => weapon.class === kind),
      );
    case 'hunter':
      return foe.drones.some(leavesShip);
    case 'repair':
      return own.systems.some(({ broken }) => broken > 0) || own.rooms.some(({ fire, breaches }) => fire || breaches);
    case 'hull':
      return patchesLeft !== 0;
    default:
      return true;
  }
}

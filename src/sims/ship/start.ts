import { deckOf, findRoom } from './deck';
import type { Crew, Fight, ShipContext, Ship, ShipSpec, Side } from './schema';
import { freeTile } from './walking';

export const CREW_HEALTH = 100;

export function start({ setup }: ShipContext): Fight {
  return {
    outcome: null,
    player: launch(setup.player, 'player'),
    enemy: launch(setup.enemy, 'enemy'),
    crew: [...muster(setup.player, 'player'), ...muster(setup.enemy, 'enemy')],
  };
}

function launch(spec: ShipSpec, side: Side): Ship {
  return {
    side,
    hull: spec.hull,
    flashSteps: 0,
    systems: spec.systems.map((system) => ({ ...system })),
    shieldLayers: 0,
    shieldSteps: 0,
    weapons: spec.weapons.map(() => ({ charge: 0 })),
  };
}

function muster(spec: ShipSpec, side: Side): Crew[] {
  const crew: Crew[] = [];
  for (const { id, name, room: roomId } of spec.crew) {
    const room = findRoom(deckOf(spec), roomId);
    const tile = room && freeTile(crew, side, room);
    if (tile === undefined) throw new Error(`${spec.name} has no place for ${name} in "${roomId}".`);
    crew.push({ id, name, side, health: CREW_HEALTH, tile, route: [], walkSteps: 0 });
  }
  return crew;
}

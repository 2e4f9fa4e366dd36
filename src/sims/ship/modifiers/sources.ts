// Everything that brings modifiers to a fight. None of it changes during one, so it is gathered once for a setup.
import { memoised } from '../../../kernel/memo';
import type { HazardSpec, ShipSetup, ShipSpec } from '../schema';
import { type Totals, totalsOf } from './modifier';
import { ALL_SYSTEMS, DEFINITIONS } from '../systems/all';
import type { ShipModifiers } from '../state/combatant';

export const modifiersIn = memoised(({ player, enemy, hazard }: ShipSetup) => ({
  player: gather(player, hazard),
  enemy: gather(enemy, hazard),
}));

function changesRooms(totals: Totals): boolean {
  return totals.has('free_power') || totals.has('room_seal');
}

function gather(
  { systems, augments = [], traits = [], inForce = [], quirk, crew }: ShipSpec,
  hazard: HazardSpec,
): ShipModifiers {
  const others = [...traits, ...inForce, hazard];
  const ship = totalsOf([
    ...systems.flatMap(({ id }) => DEFINITIONS[id].modifiers),
    ...[...augments, ...others].flatMap(({ modifiers }) => modifiers),
    ...(quirk?.modifiers ?? []),
  ]);
  const members = crew.map(({ species, perks = [] }) =>
    totalsOf([species, ...perks].flatMap(({ modifiers }) => modifiers)),
  );
  const abilities = new Map(crew.map(({ species }) => [species.id, totalsOf(species.ability?.modifiers ?? [])]));
  return {
    ship,
    canReactorChange: Boolean(ship.get('reactor')?.conditional.length),
    crew: members,
    abilities,
    canCrewChangeRooms: [ship, ...members, ...abilities.values()].some(changesRooms),
    changesRoomUnaided: members.map((totals) => changesRooms(totals) || changesRooms(ship)),
    steps: ALL_SYSTEMS.flatMap(({ id, sale, run }) =>
      sale && !systems.some((own) => own.id === id) ? [] : (run.step ?? []),
    ),
    reactions: [
      ...augments.flatMap(({ id, reactions }) => reactions.map((reaction) => ({ ...reaction, augment: id }))),
      ...others.flatMap(({ reactions }) => reactions),
    ],
    threats: traits.flatMap(({ threats = [] }) => threats),
  };
}

// What the player can see. Screens, the command line and bots all read this, and never the state.
import { itemAt } from '../../kernel/lists';
import { FLASH_STEPS } from './damage';
import { type Deck, deckOf, middleOf, type Point } from './deck';
import { evasionPercent } from './engines';
import { powerOf, sparePower } from './power';
import type { Crew, Fight, Ship, ShipSetup, ShipSpec, System, WeaponSpec } from './schema';
import { LAYER_RETURN_STEPS, layersHeld } from './shields';
import { CREW_HEALTH } from './start';
import type { SystemId } from './systems';
import { claimedTile, STEPS_PER_TILE } from './walking';
import { fullCharge } from './weapons';

export interface WeaponSummary {
  id: string;
  name: string;
  class: WeaponSpec['class'];
  /** From 0 to 1. */
  charge: number;
  /** At the present power; null while it is not charging. */
  stepsToFull: number | null;
}

export interface CrewSummary extends Point {
  id: string;
  name: string;
  room: string;
  health: number;
  maxHealth: number;
  /** The room being walked to, or stood in. */
  destination: string;
  /** The middles of the tiles still to walk. */
  route: Point[];
}

export interface ShipSummary {
  name: string;
  hull: number;
  maxHull: number;
  /** 1 as the hull is hit, fading to 0. */
  flash: number;
  /** Layers up. */
  shields: number;
  /** Layers that the present power holds. */
  maxShields: number;
  /** How near the next layer is, from 0 to 1. */
  shieldReturn: number;
  evasion: number;
  reactor: number;
  sparePower: number;
  power: Partial<Record<SystemId, number>>;
  systems: System[];
  weapons: WeaponSummary[];
  rooms: { id: string }[];
  crew: CrewSummary[];
}

export interface FightSummary {
  player: ShipSummary;
  enemy: ShipSummary;
}

export function summary(fight: Fight, setup: ShipSetup): FightSummary {
  return {
    player: describeShip(fight, fight.player, setup.player),
    enemy: describeShip(fight, fight.enemy, setup.enemy),
  };
}

function describeShip(fight: Fight, ship: Ship, spec: ShipSpec): ShipSummary {
  const deck = deckOf(spec);
  const flow = powerOf(ship, 'weapons');
  return {
    name: spec.name,
    hull: ship.hull,
    maxHull: spec.hull,
    flash: ship.flashSteps / FLASH_STEPS,
    shields: ship.shieldLayers,
    maxShields: layersHeld(ship),
    shieldReturn: Math.min(1, ship.shieldSteps / LAYER_RETURN_STEPS),
    evasion: evasionPercent(ship),
    reactor: spec.reactor,
    sparePower: sparePower(ship, spec),
    power: Object.fromEntries(ship.systems.map(({ id, power }) => [id, power])),
    systems: ship.systems.map((system) => ({ ...system })),
    weapons: ship.weapons.map(({ charge }, slot) => describeWeapon(itemAt(spec.weapons, slot), charge, flow)),
    rooms: deck.rooms.map(({ id }) => ({ id })),
    crew: fight.crew.filter(({ side }) => side === ship.side).map((member) => describeCrew(member, deck)),
  };
}

function describeWeapon(spec: WeaponSpec, charge: number, flow: number): WeaponSummary {
  const full = fullCharge(spec);
  const stepsToFull = flow > 0 ? Math.ceil((full - charge) / flow) : null;
  return { id: spec.id, name: spec.name, class: spec.class, charge: charge / full, stepsToFull };
}

function describeCrew(member: Crew, deck: Deck): CrewSummary {
  const route = member.route.map((tile) => middleOf(deck, tile));
  const from = middleOf(deck, member.tile);
  const to = route[0] ?? from;
  const along = member.walkSteps / STEPS_PER_TILE;
  return {
    id: member.id,
    name: member.name,
    room: deck.roomAt(member.tile).id,
    health: member.health,
    maxHealth: CREW_HEALTH,
    x: from.x + (to.x - from.x) * along,
    y: from.y + (to.y - from.y) * along,
    destination: deck.roomAt(claimedTile(member)).id,
    route,
  };
}

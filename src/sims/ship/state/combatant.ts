import { stepsIn } from '../../../kernel/contract';
import { itemAt } from '../../../kernel/lists';
import type { Ruling as AnyRuling } from '../../../kernel/ruling';
import { type Deck, deckOf, type DeckRoom } from './deck';
import type {
  Drone,
  DroneSpec,
  Fight,
  Room,
  Rules,
  Ship,
  ShipContext,
  ShipSetup,
  ShipSpec,
  Side,
  System,
  Weapon,
  WeaponSpec,
} from '../schema';
import { SYSTEM_IDS, type SystemId } from '../systems/list';
import type { Totals } from '../modifiers/modifier';
import type { ThreatSpec } from '../modifiers/threat';
import type { Reaction } from '../modifiers/ship-reaction';

/** A weapon in its slot. */
export interface Gun {
  readonly slot: number;
  readonly spec: WeaponSpec;
  readonly state: Weapon;
  readonly fullCharge: number;
}

/** A drone in its slot. */
export interface Craft {
  readonly slot: number;
  readonly spec: DroneSpec;
  readonly state: Drone;
}

/** A room as it is drawn and as it stands, with the system that it holds. */
export interface Compartment {
  readonly plan: DeckRoom;
  readonly state: Room;
  readonly system: System | undefined;
  /** Which of the system's rooms it is, if that has two. */
  readonly part: 'first' | 'second' | null;
  /** The slot of the weapon that it houses, if it is a gun room. */
  readonly gun: number | null;
}

export interface ShipModifiers {
  /** From its systems, its augments and the hazard. */
  ship: Totals;
  /** From each one's species and perks, by their place in the ship's crew list. */
  crew: Totals[];
  /** With the id of the augment that brings it, if one does. */
  reactions: (Reaction & { augment?: string })[];
  /** From the ability of each species aboard, by its id. */
  abilities: ReadonlyMap<string, Totals>;
  /** Whether any of its crew could power or seal a room. */
  canCrewChangeRooms: boolean;
  /** Whether each could do so with no ability in use, by their place in the ship's crew list. */
  changesRoomUnaided: boolean[];
  /** The countdowns that it starts a fight with. Only an enemy's run. */
  threats: ThreatSpec[];
  /** What its systems do in each step, without those that it could have bought and has not. */
  steps: ((combatant: Combatant, context: ShipContext) => void)[];
  /** Whether the reactor depends on a condition. Asked in every step. */
  canReactorChange: boolean;
}

/**
 * The fight from one side. Both ships play by the same rules, so every rule is written for a combatant. It points into the
 * state, so a rule changes a ship's systems, weapons, drones and rooms in place, and never replaces one.
 */
export class Combatant {
  readonly fight: Fight;
  readonly setup: ShipSetup;
  readonly rules: Rules;
  readonly side: Side;
  readonly ship: Ship;
  readonly spec: ShipSpec;
  readonly deck: Deck;
  readonly systems: Readonly<Partial<Record<SystemId, System>>>;
  readonly guns: readonly Gun[];
  readonly craft: readonly Craft[];
  readonly compartments: readonly Compartment[];
  readonly modifiers: ShipModifiers;
  readonly foe: Combatant;

  constructor(fight: Fight, setup: ShipSetup, modifiers: Record<Side, ShipModifiers>, side: Side, foe?: Combatant) {
    const [ship, spec] = [fight[side], setup[side]];
    this.fight = fight;
    this.setup = setup;
    this.rules = setup.rules;
    this.side = side;
    this.ship = ship;
    this.spec = spec;
    this.deck = deckOf(spec);
    this.modifiers = modifiers[side];
    this.systems = systemsById(ship);
    this.guns = Array.from(ship.weapons, (state, slot) => {
      const weapon = itemAt(spec.weapons, slot);
      return { slot, spec: weapon, state, fullCharge: stepsIn(weapon.charge) };
    });
    this.craft = Array.from(ship.drones, (state, slot) => ({ slot, spec: itemAt(spec.drones, slot), state }));
    this.compartments = Array.from(this.deck.rooms, (plan) => {
      const shared = spec.traits?.find(({ shares, room }) => shares && (room === plan.id || shares === plan.system));
      const gun = spec.gunRooms?.indexOf(plan.id) ?? -1;
      const id = gun < 0 ? (plan.system ?? shared?.shares) : 'weapons';
      return {
        plan,
        state: itemAt(ship.rooms, plan.index),
        system: id ? this.systems[id] : undefined,
        part: shared ? (plan.system ? 'first' : 'second') : null,
        gun: gun < 0 ? null : gun,
      };
    });
    this.foe = foe ?? new Combatant(fight, setup, modifiers, side === 'player' ? 'enemy' : 'player', this);
  }

  of(side: Side): Combatant {
    return side === this.side ? this : this.foe;
  }
}

/** Every id gets a key, so that the engine sees one shape for all ships. */
function systemsById(ship: Ship): Combatant['systems'] {
  const systems: Partial<Record<SystemId, System>> = {};
  for (const id of SYSTEM_IDS) systems[id] = ship.systems.find((system) => system.id === id);
  return systems;
}

export type Ruling = AnyRuling<ShipContext>;

// The part of the summary that covers one ship: its systems, rooms and traits.
import type { Fault } from '../combat/power';
import type { BySystem, Preset, Side } from '../schema';
import type { SystemId } from '../systems/list';
import type { ArtillerySummary, DroneSummary, Odds, OwnWeaponSummary, WeaponSummary } from './armament-summary';
import type { CloneSummary, CrewSummary } from './crew-summary';

export interface SystemSummary {
  id: SystemId;
  bars: number;
  power: number;
  broken: number;
  /** Unbroken bars that ions have locked. */
  locked: number;
  /** What it is working at: its power or, for Doors and Sensors, its sound bars. */
  level: number;
  /** Towards the next mended bar, from 0 to 1. */
  mending: number;
  /** What its crew add, in percent. */
  manning: number;
  hacked: boolean;
  /** What it has built up, from 0 to 1: a shell loading, or power stored. */
  charge: number;
  /** Left of its timed effect. */
  effectSteps: number;
  /** Until it is ready again, while it has power and is manned as it is now. */
  rechargeSteps: number;
  /** Bars that the crew in its room give it, which the reactor does not pay for. */
  freePower: number;
}

export interface RoomSummary {
  id: string;
  system: SystemId | null;
  /** In percent. */
  air: number | null;
  /** Tiles alight. */
  fire: number | null;
  breaches: number | null;
  /** Only while its fire is seen to be one that cannot be fought yet. */
  isClinging?: true;
  /** Only while it is seen to be sealed. */
  isSealed?: true;
  /** Only for a gun room: the slot of its weapon, which is silent while no bar is left there. */
  gun?: { slot: number; barsLeft: number | null };
  /** As many of each side's crew can stand in it. */
  tiles: number;
  /** The rooms that it has a door to, by their place in the list. */
  neighbours: readonly number[];
}

/** Anyone can see which traits a ship has. How they are faring needs Sensors. */
export interface TraitSummary {
  id: string;
  name: string;
  room: string;
  /** The room that a good gunner goes for, if there is one. */
  weakSpot: string | null;
  /** The bars to break there, if it takes fewer than all. */
  weakBars: number | null;
  /** False while its conditions fail, or its room has nothing left to break. */
  isActive: boolean | null;
  /** The system that its room is a second room for, and the unbroken bars that are there. */
  shares: SystemId | null;
  barsLeft: number | null;
  prize: { scrap: number; whole: boolean } | null;
}

export interface ShipSummary {
  side: Side;
  name: string;
  hull: number;
  maxHull: number;
  /** 1 as the hull is hit, fading to 0. */
  flash: number;
  /** Layers up. */
  shields: number;
  /** Layers that the present power holds. */
  maxShields: number | null;
  /** How near the next layer is, from 0 to 1. */
  shieldReturn: number | null;
  evasion: number;
  cloaked: boolean;
  /** Its bars now, and how many of them a burst has added. */
  reactor: number;
  extraPower: number;
  power: BySystem | null;
  systems: SystemSummary[] | null;
  weapons: WeaponSummary[];
  /** Until its first free weapon or its last held one is full; also null while nothing is charging. */
  stepsToFire: number | null;
  /** Its rhythm: the time since it last opened fire, and the gap before that. */
  stepsSinceFired: number;
  firingGap: number | null;
  missiles: number | null;
  drones: DroneSummary[];
  traits: TraitSummary[];
  /** Null for a ship that has none. */
  artillery: ArtillerySummary | null;
  /** In the deck's order, as are the doors: true is open. */
  rooms: RoomSummary[];
  doors: boolean[] | null;
  /** Its own living crew, on either ship. Without Sensors for it, only those in plain sight, or null if none are. */
  crew: CrewSummary[] | null;
  /** In the order that they will return. */
  clones: CloneSummary[] | null;
}

/** What a ship lacks for a jump, apart from a charged drive. */
export interface JumpFault {
  system: 'pilot' | 'engines';
  fault: Fault | 'unmanned';
}

export interface OwnShipSummary extends ShipSummary {
  maxShields: number;
  shieldReturn: number;
  power: BySystem;
  systems: SystemSummary[];
  weapons: OwnWeaponSummary[];
  missiles: number;
  doors: boolean[];
  crew: CrewSummary[];
  clones: CloneSummary[];
  fallen: { id: string; name: string; number: number }[];
  /** What a ship that is carried from fight to fight came with; null for one that has only this fight. */
  startingHull: number | null;
  sparePower: number;
  stepsSincePowerMoved: number | null;
  presets: Preset[];
  /** Those that the present split matches, as far as damage allows. */
  presetsInUse: Preset['id'][];
  /** Charge a second, and air a second in percent. */
  chargeFlow: number;
  airFlow: number;
  /** By its quirk. */
  cannotDodge: boolean;
  isAirless: boolean;
  /** Health a second, in the Medbay. */
  healing: number;
  /** The mean over its rooms, in percent. */
  air: number;
  /** 1 shows the other ship's rooms, 2 its crew, 3 its charge and targets. */
  sensors: number;
  hasPilot: boolean;
  /** From 0 to 1, and the steps left at the present power: null while it is not charging. */
  jumpCharge: number;
  stepsToJump: number | null;
  jumpFault: JumpFault | null;
  standingOrder: boolean;
  /** For every working weapon fired together, wherever it is aimed: the most that a volley could be. */
  volley: Odds;
  /** Some aimed weapon is full. */
  canFireVolley: boolean;
  /** Every aimed weapon that is held has filled, so waiting longer gains nothing. */
  isVolleyReady: boolean;
  /** Every weapon that will wait for an order has filled. */
  areWaitingWeaponsFull: boolean;
}

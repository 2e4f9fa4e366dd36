// What the player can see. Screens, the command line and bots all read this, and never the state. Null is unseen.
import type { Point } from '../state/deck';
import type {
  BySystem,
  DroneSpec,
  Ending,
  Preset,
  Rules,
  Shot,
  ShotClass,
  Side,
  Task,
  Threat,
  WeaponClass,
  WeaponSpec,
} from '../schema';
import type { ThreatSpec } from '../modifiers/threat';
import type { Fault } from '../combat/power';
import type { SystemId } from '../systems/list';
import type { CrewAbility } from '../modifiers/crew-ability';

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

/** `silenced`: armed, but Weapons has too few unbroken bars. `empty`: out of missiles. */
export type WeaponStatus = 'charging' | 'full' | 'draining' | 'disarmed' | 'silenced' | 'empty';

export interface WeaponSummary extends Omit<WeaponSpec, 'charge' | 'description'> {
  /** The charge that a shot takes. */
  fullCharge: number;
  /** From 0 to 1. */
  charge: number | null;
  status: WeaponStatus | null;
  /** At the present power; also null while it is not charging. */
  stepsToFull: number | null;
  hold: boolean | null;
  /** Also null while it has none. */
  target: string | null;
  /** The room that a beam has been drawn towards, if that is seen. */
  to?: string;
  /** Its firings in a row, if it winds up and that is seen. */
  windUps?: number;
}

export interface OwnWeaponSummary extends WeaponSummary {
  charge: number;
  status: WeaponStatus;
  hold: boolean;
  /** Armed, with bars to run on and something to fire. */
  working: boolean;
  odds: Odds;
}

/** Against the other ship as it is now. */
export interface Odds {
  /** Each shot's chance of being neither evaded nor shot down. */
  hitPercent: number;
  shots: number;
  /** How many would pass the shields, and the hull that they would take, if all were to hit. */
  through: number;
  damage: number;
}

export interface DroneSummary {
  id: string;
  name: string;
  role: DroneSpec['role'];
  draw: number;
  on: boolean | null;
  running: boolean;
  /** From 0 to 1. */
  charge: number | null;
  /** Where a repair drone is working, or a boarding drone on the other ship. */
  room: string | null;
  /** Out of action, after a hunter's hit. */
  isDown?: true;
  /** A shield drone that will stop the next shot to pass the layers. */
  isScreening?: true;
  /** Of a boarding drone that is aboard, from 0 to 1. */
  health?: number;
  /** What a defence drone shoots down. */
  stops?: ShotClass[];
  /** What a hull drone can still put back, if that is seen. */
  patchesLeft?: number;
}

/** The point is in tiles, on the deck of the ship that they are aboard. */
export interface CrewSummary extends Point {
  id: string;
  name: string;
  species: string;
  /** Their place in the crew list that the fight began with. */
  number: number;
  aboard: Side;
  room: string;
  health: number;
  maxHealth: number;
  /** What their blow is worth, before defense. */
  strength: number;
  nearDeath: boolean;
  /** Losing health for lack of air. */
  suffocating: boolean;
  /** By the other ship's Mind control. */
  controlled: boolean;
  task: Task;
  /** The room being walked to, or stood in. */
  destination: string;
  /** The middles of the tiles still to walk. Of the other side's crew, only the next. */
  route: Point[];
  stepsPerTile: number;
  station: string | null;
  /** What they add to each system that they have manned, in percent. */
  skills: BySystem | null;
  /** How fast they mend, where a human is 1. */
  repairSpeed: number | null;
  /** Sent somewhere by name, so the standing order leaves them be. */
  posted: boolean | null;
  /** Null if they have none, and for the other side's crew. */
  ability: AbilitySummary | null;
  /** The abilities that are working on them. */
  boosts: BoostSummary[];
}

export interface AbilitySummary {
  name: string;
  reach: CrewAbility['reach'];
  /** The ids of its deeds, and then of the stats that it changes. */
  effects: string[];
  /** How long it lasts, and how soon it can be used again, with their perks. */
  seconds: number;
  cooldown: number;
  stepsToReady: number;
  /** Why it cannot be used now. */
  refusal: string | null;
  /** The ids of those whom it would help or strike now. */
  targets: string[];
}

export interface BoostSummary {
  /** The id of the species whose ability it is. */
  species: string;
  stepsLeft: number;
  /** It ends if they move. */
  holdsRoom: boolean;
}

/** A gun so large is in plain view, whatever Sensors show. */
export interface ArtillerySummary {
  /** From 0 to 1. */
  charge: number;
  /** The bars that it is loading on. */
  level: number;
  /** At the present power; null while it is not loading. */
  stepsToFire: number | null;
}

/** One of the fallen who waits in a Clone bay. Both times are at its present power. */
export interface CloneSummary extends Pick<CrewSummary, 'id' | 'name' | 'number'> {
  /** From 0 to 1. */
  growth: number;
  /** The first is null while the bay is not working, and the second while it is. */
  stepsToReturn: number | null;
  stepsToLoss: number | null;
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

/** Only shots that have left the barrel. */
export interface ShotSummary extends Pick<Shot, 'id' | 'at' | 'from' | 'ageSteps' | 'flightSteps'> {
  class: ShotClass;
  /** One room, or each that a beam sweeps. */
  rooms: string[];
  stepsToImpact: number;
}

export interface SpeechSummary {
  /** An id, for a portrait. */
  speaker: string;
  name: string;
  line: string;
}

export interface SurgeSummary {
  name: string;
  advice: string;
  class: WeaponClass;
  shots: number;
  /** Until it is fired, and the whole length of its warning. */
  stepsLeft: number;
  warningSteps: number;
}

/** One of the enemy's countdowns. It needs no Sensors. */
export interface ThreatSummary {
  slot: Threat['slot'];
  name: string;
  /** The room to break, and how many of its bars must be broken. */
  room: SystemId;
  bars: number;
  /** `held`: ions or a hack have its system, or its conditions do not hold. */
  status: 'counting' | 'held' | 'stopped';
  /** Left of the count, and its whole length. */
  stepsLeft: number;
  steps: number;
  spec: ThreatSpec;
  /** If it came now: the hull that the player would lose to a ram or a blast, and the chance to dodge a ram. */
  damage: number;
  dodgePercent: number | null;
}

/** The fight as one captain sees it. */
export interface FightView {
  own: OwnShipSummary;
  foe: ShipSummary;
  steps: number;
  rules: Rules;
  shots: ShotSummary[];
  /** Its id. */
  hazard: string;
  hasAsteroids: boolean;
  /** Once the warning has come. */
  stepsToFlare: number | null;
  /** Until the enemy's captain has a course out. They still need a charged drive and a pilot. */
  stepsToFlee: number | null;
  /** Once the enemy is about to give up on a fight that is hurting nobody. */
  stepsToStalemate: number | null;
  /** From a script: the line being spoken, and the surge that has been announced. */
  speech: SpeechSummary | null;
  surge: SurgeSummary | null;
  /** The enemy's countdowns, the soonest first. */
  threats: ThreatSummary[];
  surrenderOffered: boolean;
  ending: Ending | null;
}

export interface FightSummary extends Omit<FightView, 'own' | 'foe'> {
  player: OwnShipSummary;
  enemy: ShipSummary;
  /** Null without Sensors for their charge, and while none of their weapons is charging. */
  nextShot: NextShot | null;
  /** Once their captain has decided to flee. */
  enemyJump: EnemyJump | null;
  /** For a ship with augments: the ids of those that wait on a condition, which holds now. */
  augmentsOn?: string[];
}

/** Of the enemy's weapons, the one that will fire first, at their present power. */
export interface NextShot {
  slot: number;
  /** Until it fires. Null while their captain holds it back with no end in sight. */
  steps: number | null;
  /** An ambush, which comes sooner if your shields or evasion drop. */
  mayBeSooner: boolean;
  /** Null while its gunner is still choosing. */
  room: string | null;
}

export interface EnemyJump {
  /** Until they jump. Null while they are seen to have a fault. */
  steps: number | null;
  fault: JumpFault | null;
  /** Without Sensors for their drive's charge, `steps` is only the soonest that they could. */
  mayBeLater: boolean;
}

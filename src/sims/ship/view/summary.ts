// What the player can see. Screens, the command line and bots all read this, and never the state. Null is unseen.
import type { ThreatSpec } from '../modifiers/threat';
import type { Ending, Rules, Shot, ShotClass, Threat, WeaponClass } from '../schema';
import type { SystemId } from '../systems/list';
import type { JumpFault, OwnShipSummary, ShipSummary } from './ship-summary';

export type * from './armament-summary';
export type * from './crew-summary';
export type * from './ship-summary';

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

// The part of the summary that says what the ship faces, and what is at stake.
import type { HelpSummary } from '../../derelict/summary';
import type { ReportLine, RewardOption, SceneOf, Sector } from '../schema';
import type { Offer, Thing } from './refit-summary';
import type { StationView } from './station-summary';

/** What can be gained or lost. */
export type Topic =
  | Exclude<ReportLine['about'], 'map'>
  | 'cure'
  | 'skill'
  | 'perk'
  | 'injury'
  | 'pick'
  | 'chart'
  | 'store'
  | 'quest'
  | 'fight'
  | 'boarding'
  | 'derelict'
  | 'prize';

export interface Chip {
  kind: 'need' | 'cost' | 'odds' | 'gain' | 'loss';
  /** Null for a need and for the odds. */
  about: Topic | null;
  text: string;
  /** It holds whichever result is drawn. */
  isSure: boolean;
}

/** What the ship faces at its beacon. `id` is that of a written event, or of an enemy's design. */
export type SubjectView =
  | { kind: 'event'; id: string }
  /** `event` is the one that has led to it. */
  | { kind: 'enemy' | 'fleet'; id: string; traits: string[]; event: string | null }
  | { kind: 'beaten' | 'wreck'; id: string }
  /** `phase` counts from 0. */
  | { kind: 'flagship'; flagship: string; phase: number }
  | { kind: 'store' | 'station' | 'derelict' | 'exit' | 'nothing' };

export interface ChoiceView {
  label: string;
  /** What is known of its result, and then what it needs and costs. */
  note: string | null;
  terms: string[];
  /** Its terms again, then its odds and what it may win or lose. */
  chips: Chip[];
  /** The id of the one of the crew whom it is about. */
  who: string | null;
  /** It is open only to some ships. */
  isSpecial: boolean;
  refusal: string | null;
}

interface SceneWords {
  title: string;
  text: string;
  lines: ReportLine[];
  next: 'fight' | 'muster' | null;
}

/** One of the things that a reward lets the player pick from. */
export interface OptionView {
  name: string;
  thing: Thing;
  /** Why it cannot be picked without replacing something. */
  noRoom: string | null;
  /** What it could replace, and the scrap that each would fetch. Crew fetch none. */
  replaceable: { id: string; name: string; thing: Thing; price: number }[];
}

export type DangerWord = 'easy' | 'fair' | 'risky' | 'deadly';

export interface TeamOption {
  crew: string[];
  /** Against the usual guards of this depth. Matched sides are 1. */
  rating: number;
  danger: DangerWord;
}

/** What a derelict like this one pays and costs, if the team enters every room. */
export interface StakesView {
  /** What the vault lets the player pick from. */
  options: RewardOption['kind'][];
  /** About this much would reach the ship. */
  scrap: number;
  fleetGain: number;
  /** If the fleet gains this many, it is here when the team comes back. */
  jumpsToFleet: number;
  help: HelpSummary[];
}

/** `depth` is how strong its monsters are, from 1 to 10. A boarding action cannot be passed by. */
export interface MusterView extends Pick<SceneOf<'muster'>, 'kind' | 'mission' | 'name' | 'depth' | 'rooms'> {
  mostCrew: number;
  /** Every team that could be sent, with its danger. Empty for a boarding action. */
  teams: TeamOption[];
  /** The ids of a sensible team. */
  proposed: string[];
  /** Null for a boarding action. */
  stakes: StakesView | null;
}

export type SceneView =
  /** `onward` is empty except at an exit. At the last one, the flagship waits. */
  | { kind: 'map'; onward: Sector[]; isFlagshipNear: boolean; isAdrift: boolean }
  | { kind: 'story'; id: string; title: string; text: string; choices: ChoiceView[] }
  /** `lines` have happened. `spoils` are what collecting gives. A `hail` is a named captain's greeting. */
  | ({ kind: 'report'; hail: { name: string; speaker: string; line: string } | null } & SceneWords)
  /** Collecting now would break up the `overflow`. Breaking up one that is `inTheWay` makes room. */
  | ({ kind: 'reward'; spoils: ReportLine[]; overflow: Offer[]; inTheWay: Offer[]; options: OptionView[] } & SceneWords)
  | MusterView
  | StationView;

// The part of the summary that says what the ship faces, and what is at stake.
import type { ReportLine } from '../schema';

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

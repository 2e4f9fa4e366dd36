// The shape of a station and of the season, in the summary.
import type { Flaw, Side, Team } from '../../hockey/schema';
import type { GuestPrize } from '../schema';

export interface SideView {
  team: Team;
  winPercent: number;
  /** False if the two have no record, as with a pack's team. The house then takes them to be equal. */
  isRated: boolean;
  /** What 100 scrap would bring back, stake included. */
  paysPercent: number;
  /** What they remember of the ship, and what their supporters add to a winning bet on them. */
  memory: string | null;
  gift: { fuel: number; hull: number } | null;
  /** Each of the crew as they would play for this side, and what a win with them would pay. */
  guests: { id: string; name: string; skating: number; shooting: number; prize: GuestPrize }[];
}

export interface StationView extends Record<Side, SideView> {
  kind: 'station';
  name: string;
  /** Of the season, from 1. Null for a friendly. */
  round: number | null;
  isFinal: boolean;
  /** What the scout saw, which the odds do not know. */
  report: (Flaw & { text: string }) | null;
  leastStake: number;
  mostStake: number;
  mostAffordable: number;
}

export interface SeasonView {
  /** Before the final. */
  rounds: number;
  /** From the top. `wins` has each match played, in order. */
  table: (Pick<Team, 'name' | 'colour'> & {
    id: string;
    won: number;
    lost: number;
    wins: boolean[];
    timesBacked: number;
  })[];
  /** The id of the team that won the final. */
  champion: string | null;
}

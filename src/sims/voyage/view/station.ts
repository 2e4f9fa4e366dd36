// A station and the season, as the player sees them.
import { reportOn } from '../../hockey/calls/flaws';
import { ratingsOf } from '../../hockey/guest';
import type { Flaw, Side, Team } from '../../hockey/schema';
import { here } from '../map/chart';
import type { SceneOf, Voyage, VoyageSetup } from '../schema';
import { skaterOf } from '../station/attend';
import { giftFrom, type GuestPrize, memoryOf, prizeFor } from '../station/favours';
import { LEAST_STAKE, mostStake, oddsOn } from '../station/odds';
import { FINAL_ROUND, LEAGUE_ROUNDS, tableOf } from '../station/season';
import { byId } from '../store/catalogue';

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
  table: (Pick<Team, 'name' | 'colour'> & ReturnType<typeof tableOf>[number] & { timesBacked: number })[];
  /** The id of the team that won the final. */
  champion: string | null;
}

export function describeStation(voyage: Voyage, scene: SceneOf<'station'>, setup: VoyageSetup): StationView {
  const { round, flaw } = scene;
  const teams = { home: byId(setup.teams, scene.home), away: byId(setup.teams, scene.away) };
  const sideOf = (side: Side): SideView => ({
    team: teams[side],
    ...oddsOn(scene, side, setup),
    memory: memoryOf(voyage, teams[side]),
    gift: giftFrom(voyage, scene[side]),
    guests: voyage.crew.map((member) => ({
      id: member.sheet.id,
      name: member.sheet.name,
      ...ratingsOf(skaterOf(member)),
      prize: prizeFor(voyage, scene[side], member, round),
    })),
  });
  const most = mostStake(voyage);
  return {
    kind: 'station',
    name: here(voyage.chart).name,
    round: round ?? null,
    isFinal: round === FINAL_ROUND,
    report: flaw ? { ...flaw, text: reportOn(flaw, teams) } : null,
    home: sideOf('home'),
    away: sideOf('away'),
    leastStake: LEAST_STAKE,
    mostStake: most,
    mostAffordable: Math.min(most, voyage.scrap),
  };
}

export function describeSeason({ season }: Voyage, { teams }: VoyageSetup): SeasonView | null {
  if (!season) return null;
  const table = tableOf(season).map((row) => {
    const { name, colour } = byId(teams, row.id);
    return { ...row, name, colour, timesBacked: season.backed.filter(({ team }) => team === row.id).length };
  });
  const champion = season.results.find(({ round }) => round === FINAL_ROUND)?.winner ?? null;
  return { rounds: LEAGUE_ROUNDS, table, champion };
}

// The hockey season: everyone plays everyone, and the top two meet in the last sector.
import { itemAt, range, sumOf } from '../../../kernel/lists';
import type { Side } from '../../hockey/schema';
import { jumpsToFleet } from '../map/fleet';
import { note, sectorOf } from '../map/place';
import {
  type Season,
  SECTORS_IN_A_VOYAGE,
  TEAMS_IN_A_SEASON,
  type Voyage,
  type VoyageContext,
  type VoyageSetup,
} from '../schema';
import { byId } from '../store/catalogue';
import { oddsOn } from './odds';

export const LEAGUE_ROUNDS = TEAMS_IN_A_SEASON - 1;
export const FINAL_ROUND = LEAGUE_ROUNDS + 1;
const ROUNDS_IN_A_SECTOR = 2;

export type Fixture = Record<Side, string>;

/** The round that this sector's station shows a match of. Rounds count from 1. */
export function stationRound({ sector }: Voyage): number {
  return sector === SECTORS_IN_A_VOYAGE ? FINAL_ROUND : Math.min(LEAGUE_ROUNDS, sector * ROUNDS_IN_A_SECTOR);
}

/** Draws every result that is due. */
export function advanceSeason(voyage: Voyage, context: VoyageContext): void {
  playUpTo(voyage, stationRound(voyage) - (isMatchAhead(voyage, context.setup) ? 1 : 0), context);
}

/** It starts the season if the voyage has none. */
export function playUpTo(voyage: Voyage, lastRound: number, context: VoyageContext): Season {
  const { setup, derive } = context;
  const season = (voyage.season ??= newSeason(context));
  for (let round = season.results.at(-1)?.round ?? 1; round <= lastRound; round++) {
    for (const fixture of unplayedIn(season, round)) {
      const { winPercent } = oddsOn(fixture, 'home', setup);
      const isHomeWin = derive(`season/${round}/${fixture.home}`).chance(winPercent);
      recordResult(voyage, round, fixture, isHomeWin ? 'home' : 'away', setup);
    }
  }
  return season;
}

/** A pack's teams have no record, and are given places first. */
function newSeason({ setup, derive }: VoyageContext): Season {
  const random = derive('season');
  const isRated = (id: string) => Number(setup.odds.some(({ home }) => home === id));
  const entrants = random.shuffled(setup.teams.map(({ id }) => id)).toSorted((a, b) => isRated(a) - isRated(b));
  return { teams: random.shuffled(entrants.slice(0, TEAMS_IN_A_SEASON)), results: [], backed: [] };
}

/** Until the ship has been to the sector's station and left, or the fleet has taken it. */
function isMatchAhead(voyage: Voyage, setup: VoyageSetup): boolean {
  const { chart, scene } = voyage;
  if (scene.kind === 'station' || scene.kind === 'hockey') return true;
  const sector = sectorOf(voyage, setup);
  return chart.beacons.some(
    (beacon, index) =>
      beacon.kind === 'station' && !chart.trail.includes(index) && jumpsToFleet(chart, beacon, sector) > 0,
  );
}

export function recordResult(voyage: Voyage, round: number, fixture: Fixture, side: Side, setup: VoyageSetup): void {
  const [winner, loser] = side === 'home' ? [fixture.home, fixture.away] : [fixture.away, fixture.home];
  voyage.season?.results.push({ round, winner, loser });
  const nameOf = (id: string) => byId(setup.teams, id).name;
  if (round === FINAL_ROUND) note(voyage, `The ${nameOf(winner)} beat the ${nameOf(loser)} in the final.`);
}

export function unplayedIn(season: Season, round: number): Fixture[] {
  const played = season.results.filter((result) => result.round === round);
  return fixturesIn(season, round).filter(
    ({ home }) => !played.some(({ winner, loser }) => home === winner || home === loser),
  );
}

/** The last team stays where it is, and the rest move round it by one place a round. */
export function fixturesIn(season: Season, round: number): Fixture[] {
  if (round === FINAL_ROUND) {
    const table = tableOf(season);
    return [{ home: itemAt(table, 0).id, away: itemAt(table, 1).id }];
  }
  const teamAt = (offset: number) => itemAt(season.teams, (round + offset) % LEAGUE_ROUNDS);
  return range(TEAMS_IN_A_SEASON / 2).map((pair) => ({
    home: teamAt(pair),
    away: pair === 0 ? itemAt(season.teams, LEAGUE_ROUNDS) : teamAt(LEAGUE_ROUNDS - pair),
  }));
}

/** By wins, and then by the wins of the teams that each has beaten. The final is no part of it. */
export function tableOf({ teams, results }: Season): { id: string; won: number; lost: number; wins: boolean[] }[] {
  const league = results.filter(({ round }) => round !== FINAL_ROUND);
  const beatenBy = (id: string) => league.flatMap(({ winner, loser }) => (winner === id ? loser : []));
  const tieBreak = (id: string) => sumOf(beatenBy(id), (loser) => beatenBy(loser).length);
  return teams
    .map((id) => {
      const wins = league.flatMap(({ winner, loser }) => (id === winner || id === loser ? id === winner : []));
      const won = sumOf(wins, Number);
      return { id, won, lost: wins.length - won, wins };
    })
    .toSorted((a, b) => b.won - a.won || tieBreak(b.id) - tieBreak(a.id));
}

// A station and the season, as the player sees them.
import { reportOn } from '../../hockey/calls/flaws';
import { ratingsOf } from '../../hockey/guest';
import type { Side } from '../../hockey/schema';
import { here } from '../map/chart';
import type { SceneOf, Voyage, VoyageSetup } from '../schema';
import { skaterOf } from '../station/attend';
import { giftFrom, memoryOf, prizeFor } from '../station/favours';
import { LEAST_STAKE, mostStake, oddsOn } from '../station/odds';
import { FINAL_ROUND, LEAGUE_ROUNDS, tableOf } from '../station/season';
import { byId } from '../store/catalogue';
import type { SeasonView, SideView, StationView } from './station-summary';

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

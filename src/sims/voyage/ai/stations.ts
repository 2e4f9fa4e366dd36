// The veteran at a station: it bets on what the scout saw, and coaches to it.
import { bestOf, sumOf } from '../../../kernel/lists';
import { FLAWS } from '../../hockey/calls/flaws';
import { rivalOf } from '../../hockey/physics/rink';
import type { AnswerId } from '../../hockey/schema';
import type { MatchSummary } from '../../hockey/summary';
import type { VoyageCommand } from '../schema';
import { LEAST_STAKE } from '../station/odds';
import type { StationView } from '../view/station-summary';
import type { VoyageSummary } from '../view/summary';

/** Besides the final. A match takes longer to play than many fights. */
const MOST_LEAGUE_MATCHES = 2;
/** Punishing a flaw multiplies the odds on a win by about this much. */
const EDGE = 3.5;
/** With less chance than this, the prize is not worth the risk to a guest. */
const LEAST_CHANCE_TO_LEND = 0.4;
/** It lends nobody unless it has this many jumps in hand over the fleet. */
const SLACK_TO_LEND = 1;

export function wantsMatch({ scrap, interlude }: VoyageSummary): boolean {
  const attended = sumOf(interlude?.season?.table ?? [], ({ timesBacked }) => timesBacked);
  return scrap >= LEAST_STAKE && (attended < MOST_LEAGUE_MATCHES || interlude?.map.isLast === true);
}

export function answerStation(summary: VoyageSummary, scene: StationView, slack: number): VoyageCommand {
  if (!scene.report || !wantsMatch(summary)) return { kind: 'pass_by' };
  const team = rivalOf(scene.report.team);
  const { winPercent, paysPercent, guests } = scene[team];
  const chance = (EDGE * winPercent) / (EDGE * winPercent + 100 - winPercent);
  const stake = chance * paysPercent > 100 ? scene.mostAffordable : scene.leastStake;
  const lends = chance >= LEAST_CHANCE_TO_LEND && slack >= SLACK_TO_LEND;
  const guest = lends ? bestOf(guests, ({ skating, shooting }) => skating + shooting) : undefined;
  return { kind: 'attend', team, stake, guest: guest?.id ?? null, watch: 'highlights' };
}

export function coach(match: MatchSummary): VoyageCommand[] {
  const { call, coached } = match;
  if (!call || !coached) return [];
  const lead = match[coached].goals - match[rivalOf(coached)].goals;
  const byScore = (ahead: AnswerId[], behind: AnswerId[]) => (lead > 0 ? ahead : lead < 0 ? behind : []);
  const wanted = {
    game_plan: call.report ? ['cover', FLAWS[call.report.kind].punishedBy] : [],
    half_time: byScore(['shield_guest', 'slow_down'], ['feed_guest', 'open_up']),
    late: byScore(['shut_the_door'], ['all_forward']),
  }[call.id];
  return [{ kind: 'answer_call', answer: call.answers.find(({ id }) => wanted.includes(id))?.id ?? 'carry_on' }];
}

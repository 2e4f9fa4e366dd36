import { stepsIn } from '../../kernel/contract';
import { counted } from '../../kernel/words';
import { rivalOf } from '../../sims/hockey/physics/rink';
import type { MatchEvent, MatchSetup } from '../../sims/hockey/schema';
import type { MatchSummary, TeamSummary } from '../../sims/hockey/summary';
import { type Graph, largestOf, type Reviewer, partOf } from './reviewer';

const [AGAINST, FOR] = ['Goals against', 'Goals for'];

/** It is seen from the bench that the player coached, or else from the home side's. */
export const matchReviewer: Reviewer<MatchSetup, MatchSummary, MatchEvent> = {
  unit: 'second',
  stepsPerSample: stepsIn(1),
  stretch: { name: 'half minute', steps: stepsIn(30) },
  ledgers: [AGAINST, FOR],
  clock: ({ clock }) => clock,
  watch(_, last) {
    const us = last.coached ?? 'home';
    const them = rivalOf(us);
    const players = [...last.home.players, ...last.away.players];
    const chartOf = (title: string, figure: 'goals' | 'shots'): Graph<MatchSummary> => ({
      title,
      lines: [
        { name: last[us].name, tone: 'ours', read: (summary) => summary[us][figure] },
        { name: last[them].name, tone: 'theirs', read: (summary) => summary[them][figure] },
      ],
    });
    return {
      graphs: [chartOf('Goals', 'goals'), chartOf('Shots on goal', 'shots')],
      hear(event) {
        if (event.kind !== 'goal') return [];
        const source = players.find(({ id }) => id === event.scorer)?.name ?? last[event.team].name;
        return [{ ledger: event.team === us ? FOR : AGAINST, source, amount: 1, harm: Number(event.team === them) }];
      },
      explain(ledgers) {
        const chief = largestOf(ledgers, AGAINST);
        const scorer =
          chief && chief.amount > 1 ? ` ${chief.name} scored ${partOf(chief.amount, chief.total)} against them.` : '';
        return `${shootingOf(last[us], last[them])}${scorer}`;
      },
    };
  },
};

/** Whether the shots or the finishing made the score. */
function shootingOf(us: TeamSummary, them: TeamSummary): string {
  const [shotLead, goalLead] = [Math.sign(us.shots - them.shots), Math.sign(us.goals - them.goals)];
  const cause =
    goalLead === 0 ? 'Nothing parted them' : shotLead === goalLead ? 'The shots decided it' : 'Finishing decided it';
  const haul = ({ goals, shots }: TeamSummary) => `${goals} from ${counted(shots, 'shot')}`;
  return `${cause}: ${us.name} scored ${haul(us)}, and let in ${haul(them)}.`;
}

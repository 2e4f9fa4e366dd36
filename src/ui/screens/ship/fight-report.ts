import type { Outcome } from '../../../kernel/contract';
import type { FightSummary } from '../../../sims/ship/view/summary';
import { clockAt } from '../../shell/game/clock';

/** How a fight ended, and who fell. */
export function fightReport(outcome: Outcome, summary: FightSummary): string {
  return endingOf(outcome, summary) + mourningOf(summary);
}

/** For a win over a ship that has more hulls inside the one that broke. */
export function peelingReport(summary: FightSummary): string {
  const { player, enemy } = summary;
  const news = `${enemy.name} sheds the wreckage, and there is another hull under it.`;
  return `${news} Yours is at ${player.hull} of ${player.maxHull}.${mourningOf(summary)}`;
}

function endingOf(outcome: Outcome, { player, enemy, ending, steps, rules }: FightSummary): string {
  const time = clockAt(steps);
  const ours = `${player.hull} of ${player.maxHull} hull left`;
  const theirs = `${enemy.hull} of ${enemy.maxHull} hull left`;
  if (outcome === 'defeat') {
    const loss = ending === 'crew_lost' ? 'drifts with nobody alive' : 'lost';
    return `${player.name} ${loss} after ${time}. ${rules.aiming ? enemy.name : 'The enemy'} had ${theirs}.`;
  }
  switch (ending) {
    case 'crew_lost':
      return `${enemy.name} falls silent after ${time}, with nobody left alive. You have ${ours}.`;
    case 'surrendered':
      return `${enemy.name} surrendered after ${time}. You have ${ours}.`;
    case 'jumped':
      return outcome === 'fled'
        ? `${player.name} jumped clear after ${time}, with ${ours}.`
        : `${enemy.name} got away after ${time}, with ${theirs}.`;
    case 'stalemate':
      return `Neither ship was losing hull or crew, and ${enemy.name} left after ${time}.`;
    default:
      return `${enemy.name} destroyed in ${time}, with ${ours}.`;
  }
}

function mourningOf({ player: { fallen, crew } }: FightSummary): string {
  return fallen.length > 0 && crew.length > 0 ? ` Fallen: ${fallen.map(({ name }) => name).join(', ')}.` : '';
}

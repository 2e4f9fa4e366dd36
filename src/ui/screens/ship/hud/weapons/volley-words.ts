// What the Fire volley button says.
import type { ShipSetup } from '../../../../../sims/ship/schema';
import { deckOf } from '../../../../../sims/ship/state/deck';
import { oddsOfHits, plannedHits, volleyHits } from '../../../../../sims/ship/view/preview';
import type { FightSummary } from '../../../../../sims/ship/view/summary';
import { oddsInFull } from './weapon-words';

/** The sum of the tags on the enemy's rooms or, while only some of those weapons are full, what a press would fire. */
export function volleyCount(summary: FightSummary, setup: ShipSetup): string {
  const { odds, isPartial } = volleyOdds(summary, setup);
  return odds.shots === 0 ? '' : `${isPartial ? 'now ' : ''}${odds.through}/${odds.shots}`;
}

export function volleyHelp(summary: FightSummary, setup: ShipSetup): string {
  const { odds, isPartial } = volleyOdds(summary, setup);
  const rule = 'Fires all that is loaded and aimed, timed to land together.';
  return odds.shots === 0
    ? rule
    : `${rule} ${isPartial ? 'With what is loaded now' : 'As aimed and held'}: ${oddsInFull(odds)}`;
}

function volleyOdds(summary: FightSummary, setup: ShipSetup) {
  const deck = deckOf(setup.enemy);
  const [now, planned] = [volleyHits(summary, deck), plannedHits(summary.player.weapons, summary.enemy, deck)];
  const isPartial = now.length > 0 && now.length < planned.length;
  return { odds: oddsOfHits(isPartial ? now : planned), isPartial };
}

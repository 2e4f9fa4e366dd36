// What the player is told of modifiers and reactions: always made from them, so it cannot go out of date.
import { conditionWords } from './conditions';
import { DEEDS } from './deeds';
import { type Modifier, modifierWords } from './modifier';
import { REACTION_MOMENTS } from './moments';
import { cooldownOf, type Reaction } from './ship-reaction';
import { STATS } from './stats';
import { idsOf } from './table';

/** For an augment or a hazard: a sentence for each thing that it does to a ship. */
export function ruleWords({ modifiers, reactions }: { modifiers: Modifier[]; reactions: Reaction[] }): string[] {
  const whose = ({ stat }: Modifier) => (STATS[stat].scope === 'crew' ? 'All crew: ' : '');
  return [...modifiers.map((modifier) => whose(modifier) + modifierWords(modifier)), ...reactions.map(reactionWords)];
}

function reactionWords(reaction: Reaction): string {
  const deeds = idsOf(DEEDS).flatMap((id) => (reaction.do[id] ? DEEDS[id].words(reaction.do[id]) : []));
  const condition = reaction.while ? ` while ${conditionWords(reaction.while)}` : '';
  const seconds = cooldownOf(reaction);
  const limit = seconds > 0 ? `, at most once every ${seconds} s` : '';
  return `${REACTION_MOMENTS[reaction.on].words}${condition}, ${deeds.join(' and ')}${limit}.`;
}

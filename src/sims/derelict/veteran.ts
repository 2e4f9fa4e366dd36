import type { BotView } from '../../kernel/contract';
import { bestOf } from '../../kernel/lists';
import { healingOf, isPotion } from '../crew/inventory';
import { battleVeteran } from '../battle/ai/veteran';
import { missingHealth } from './potions';
import { living } from './rooms';
import type { DerelictCommand } from './schema';
import type { DerelictSummary } from './summary';

/** A led team wins fights that a team left to itself should not take. */
const LED_THRESHOLD = 0.8;

/** Leads every fight, and drinks between rooms when none of the potion would be wasted. */
export function derelictVeteran({
  summary,
  random,
}: Pick<BotView<DerelictSummary>, 'summary' | 'random'>): DerelictCommand[] {
  const { plan, fight, party, threshold } = summary;
  if (!plan) return fight ? battleVeteran({ summary: fight, random }) : [];
  if (threshold < LED_THRESHOLD && summary.path.length === 1) return [{ kind: 'set_threshold', value: LED_THRESHOLD }];
  const hurt = bestOf(living(party), missingHealth);
  const potion =
    hurt &&
    living(party)
      .flatMap(({ items }) => items.filter(isPotion))
      .find((item) => healingOf(item) <= missingHealth(hurt));
  return potion ? [{ kind: 'drink', unit: hurt.id, item: potion.id }] : [];
}

// The rule changes that are in force, what they do to a fight, and their words.
import { modifierWords } from '../ship/modifiers/modifier';
import { ruleWords } from '../ship/modifiers/words';
import type { ShipSetup, Side } from '../ship/schema';
import type { RuleChange, Sector, VoyageSetup } from './schema';

const WHOSE = { both: 'Both ships', player: 'Your ship', enemy: 'Enemies' };

export function rulesIn({ rule }: Sector, { ruleChanges }: VoyageSetup): RuleChange[] {
  return rule ? [rule, ...ruleChanges] : ruleChanges;
}

export function ruleChangeWords(rule: RuleChange): string {
  return [...rule.modifiers.map(modifierWords), fightWords(rule)].join(' ').trim();
}

function fightWords(rule: RuleChange): string {
  return (['both', 'player', 'enemy'] as const)
    .flatMap((whose) => (rule[whose] ? `${WHOSE[whose]}: ${ruleWords(rule[whose]).join(' ')}` : []))
    .join(' ');
}

export function underRules(fight: ShipSetup, rules: RuleChange[]): ShipSetup {
  const shipOf = (side: Side) => {
    const inForce = rules.flatMap((rule) =>
      [rule.both, rule[side]].flatMap((part) =>
        part ? { name: rule.name, description: fightWords(rule), ...part } : [],
      ),
    );
    return inForce.length > 0 ? { ...fight[side], inForce } : fight[side];
  };
  return { ...fight, player: shipOf('player'), enemy: shipOf('enemy') };
}

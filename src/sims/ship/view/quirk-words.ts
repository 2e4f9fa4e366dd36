import { counted } from '../../../kernel/words';
import { ruleWords } from '../modifiers/words';
import { type Built, hasSystem } from '../state/quirks';
import type { SystemId } from '../systems/list';

const LACKS: [SystemId, string][] = [
  ['shields', 'No Shields, and no store sells them.'],
  ['weapons', 'Mounts no weapons, and no Artillery.'],
];

export function quirkWords(ship: Built): string {
  const { modifiers = [], berths, mounts } = ship.quirk ?? {};
  return [
    ...LACKS.flatMap(([system, words]) => (hasSystem(ship, system) ? [] : words)),
    ...(berths ? [`Has ${counted(berths, 'berth')}.`] : []),
    ...(mounts ? [`Mounts only ${mounts.map((kind) => `${kind}s`).join(' and ')}.`] : []),
    ...ruleWords({ modifiers, reactions: [] }),
  ].join(' ');
}

// Says what the next press on the board will do, in the names of the device in use.
import type { BattleSummary } from '../../../../sims/battle/summary';
import type { Hints } from '../../../input/hints';
import { commandsOf, type Meaning } from '../board/clicks';
import { battle } from '../connection';
import { titleOf } from '../intent-words';
import { nameIn } from '../preview-words';

export function cursorWords(summary: BattleSummary, meaning: Meaning, selected: string[], hints: Hints): string {
  const reasons =
    meaning.kind === 'refused' ? [meaning.reason] : commandsOf(meaning).map((command) => battle.refusal(command));
  const refusal = reasons.every(Boolean) && reasons[0];
  const deed = deedOf(summary, meaning, selected);
  const press = hints.device === 'touch' ? 'Tap again' : hints.confirm;
  if (!refusal && !deed && hints.device === 'touch') return '';
  return (
    refusal ||
    (deed ? `${press}: ${deed}.` : `${hints.device === 'gamepad' ? 'The stick moves' : 'The arrows move'} the cursor.`)
  );
}

function deedOf(summary: BattleSummary, meaning: Meaning, selected: string[]): string | undefined {
  switch (meaning.kind) {
    case 'select':
      return selected.join() === meaning.unit ? undefined : `Select ${nameIn(summary, meaning.unit)}`;
    case 'place':
      return `Place ${nameIn(summary, meaning.unit)} here`;
    case 'group':
      return 'Move in formation';
    case 'orders':
      return meaning.orders[0] && titleOf(summary, meaning.orders[0].unit, meaning.orders[0].action);
    default:
      return undefined;
  }
}

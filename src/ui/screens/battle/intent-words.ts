import { counted } from '../../../kernel/words';
import { suffers } from '../../../sims/crew/sheet';
import { powerOf } from '../../../sims/battle/round/aiming';
import { previewAction } from '../../../sims/battle/preview';
import type { Action, Unit } from '../../../sims/battle/schema';
import type { BattleSummary } from '../../../sims/battle/summary';
import { powerWords } from '../../shell/sheet/sheet-words';

const MOST_BLOWS_LISTED = 4;

function nameIn({ units }: BattleSummary, id: string): string {
  return units.find((unit) => unit.id === id)?.name ?? id;
}

/** What the unit will do, and then what would come of it as things stand. */
export function intentWords(summary: BattleSummary, unit: Unit, action: Action): [title: string, detail: string] {
  const { path, blows, partingBlows } = previewAction(summary, unit, action);
  const power = powerOf(unit, action);
  const harm = blows.filter(({ damage }) => damage > 0);
  const details = [
    path.length > 0 && counted(path.length, 'cell'),
    ...harm
      .slice(0, MOST_BLOWS_LISTED)
      .map(({ target, damage, hitPercent, flanked }) =>
        power
          ? `${damage} to ${nameIn(summary, target)}`
          : `${damage} damage${flanked ? ', flanking' : ''} · ${hitPercent}% to hit`,
      ),
    harm.length > MOST_BLOWS_LISTED && `and ${harm.length - MOST_BLOWS_LISTED} more`,
    power && harm.length === 0 && powerWords(unit, power),
    blows.some(({ inRange }) => !inRange) && 'out of range now',
    action.action === 'defend' && 'Takes half damage this round',
    ...partingBlows.map(({ from, damage }) => `takes ${damage} from ${nameIn(summary, from)} on leaving`),
  ];
  return [titleOf(summary, unit, action), details.filter(Boolean).join(' · ')];
}

function titleOf(summary: BattleSummary, unit: Unit, action: Action): string {
  const target = 'target' in action && action.target !== undefined ? nameIn(summary, action.target) : null;
  const onTarget = target ? ` on ${target}` : '';
  switch (action.action) {
    case 'move':
    case 'approach':
      return target ? `Close in${onTarget}` : 'Move';
    case 'attack':
      return `Attack ${target}`;
    case 'ability':
      return `${powerOf(unit, action)?.name}${onTarget}`;
    case 'use_item': {
      const item = unit.items.find(({ id }) => id === action.item);
      return `${item?.slot === 'consumable' ? 'Use' : 'Equip'} ${item?.name}${onTarget}`;
    }
    case 'defend':
      return 'Defend';
    case 'flee':
      return 'Flee';
    default:
      return suffers(unit, 'stun') ? 'Nothing: stunned' : 'Wait';
  }
}

import { capitalised, counted } from '../../../kernel/words';
import { suffers } from '../../../sims/crew/sheet';
import { powerOf } from '../../../sims/battle/round/aiming';
import { type ForeseenBlow, type Preview, previewRound } from '../../../sims/battle/preview';
import type { Action, Unit } from '../../../sims/battle/schema';
import type { BattleSummary } from '../../../sims/battle/summary';
import { powerWords } from '../../shell/sheet/sheet-words';
import { catchesUnits, damageWords, dotted, nameIn, nobodyWords, setbackWords, victimWords } from './preview-words';
import { DEED_WORDS } from './thing-words';

/** What the unit will do, and then what will come of it with the orders as they stand. */
export function intentWords(summary: BattleSummary, unit: Unit, action: Action): [title: string, detail: string] {
  const preview = previewRound(summary).get(unit.id);
  return [titleOf(summary, unit, action), preview ? capitalised(detailOf(summary, unit, action, preview)) : ''];
}

function detailOf(summary: BattleSummary, unit: Unit, action: Action, preview: Preview): string {
  const { path, isPathSure, partingBlows, falls, setbacks } = preview;
  return dotted([
    path.length > 0 && counted(path.length, 'cell'),
    ...partingBlows.map((blow) => `parting blow from ${nameIn(summary, blow.unit)}: ${damageWords([blow])}`),
    { yes: 'falls on the way', maybe: 'may fall on the way', no: !isPathSure && 'may end elsewhere' }[falls],
    ...setbacks.map(setbackWords),
    ...harmWords(summary, unit, action, preview),
    action.action === 'defend' && 'takes half damage from blows this round',
  ]);
}

function harmWords(summary: BattleSummary, unit: Unit, action: Action, { blows, cells }: Preview): string[] {
  const power = powerOf(unit, action);
  const harm = blows.filter(({ damage }) => damage[1] > 0);
  const whatItDoes = power && harm.length === 0 ? [powerWords(unit, power)] : [];
  if (power && catchesUnits(power) && cells.length > 0) {
    const caught = blows.map((blow) => victimWords(summary, unit, power, blow)).join(', ');
    return [caught ? `catches ${caught}` : nobodyWords(summary), ...whatItDoes];
  }
  const to = ({ target }: ForeseenBlow) =>
    'target' in action && target === action.target ? '' : ` to ${nameIn(summary, target)}`;
  const told = harm.map(
    (blow) =>
      `${damageWords([blow])} damage${to(blow)}${blow.flanked ? ', flanking' : ''} · ${blow.hitPercent}% to hit`,
  );
  return [told.join(action.action === 'attack' ? ', or ' : ', and '), ...whatItDoes];
}

export function titleOf(summary: BattleSummary, unit: Unit, action: Action): string {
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
    case 'use':
      return DEED_WORDS[action.deed].title;
    case 'defend':
      return 'Defend';
    case 'flee':
      return summary.objective ? 'Run for the exit' : 'Flee';
    default:
      return suffers(unit, 'stun') ? 'Nothing: stunned' : 'Wait';
  }
}

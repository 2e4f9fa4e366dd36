// A furnished room's find, or its choice. Walking on is always an answer, so nothing ever waits on one.
import { itemAt } from '../../../kernel/lists';
import type { Ruling } from '../../../kernel/ruling';
import { capitalised, quoted } from '../../../kernel/words';
import { here } from '../rooms';
import type { Derelict, DerelictContext, DerelictSetup, RoomEffects, RoomKind, RoomOption } from '../schema';
import { applyEffects, effectWords, feltIn } from './effects';
import { canUse, use } from './help';
import { taskIn } from './vault';

export const LEAVE = 'leave';

export interface OptionSummary extends Pick<RoomOption, 'id' | 'label' | 'cost'> {
  results: { percent: number; effects: RoomEffects }[];
  /** The cost and each result, in words. */
  terms: string[];
}

export interface ChoiceSummary {
  text: string;
  /** The first is to leave it alone. */
  options: OptionSummary[];
}

/** A find is taken. A choice is put to a team that has stopped here, for as long as it has not been made. */
export function search(derelict: Derelict, context: DerelictContext): void {
  const kind = unspentKind(derelict, context.setup);
  if (kind?.find) spend(derelict, null, kind.lines, [kind.find], context);
  else if (kind && derelict.plan.route.length === 0 && !derelict.homeward) derelict.asking = true;
}

export function choiceIn(derelict: Derelict, setup: DerelictSetup): ChoiceSummary | null {
  const kind = derelict.asking && unspentKind(derelict, setup);
  if (!kind) return null;
  const options = optionsOf(kind, derelict, setup).map(({ id, label, hacks, ...option }) => {
    const cost = feltIn(setup, option.cost);
    const results = option.results.map(({ percent, effects }) => ({ percent, effects: feltIn(setup, effects) }));
    const terms = [
      hacks ? 'uses the ship’s Hacking' : '',
      effectWords(cost),
      ...results.map(
        ({ percent, effects }) => (percent < 100 ? `${percent}%: ` : '') + (effectWords(effects) || 'nothing'),
      ),
    ];
    return { id, label, cost, results, terms: terms.filter(Boolean).map(capitalised) };
  });
  return {
    text: lineOf(derelict, kind.lines),
    options: [{ id: LEAVE, label: 'Leave it', cost: {}, results: [], terms: [] }, ...options],
  };
}

export function orderChoice(derelict: Derelict, id: string, setup: DerelictSetup): Ruling<DerelictContext> {
  const kind = derelict.asking && unspentKind(derelict, setup);
  if (!kind) return `There is nothing to choose in the ${here(derelict).name}.`;
  const option = optionsOf(kind, derelict, setup).find((offered) => offered.id === id);
  if (!option && id !== LEAVE) return `The ${here(derelict).name} has no option ${quoted(id)}.`;
  return (context) => {
    delete derelict.asking;
    if (!option) return;
    if (option.hacks) use(derelict, 'hacking');
    const result = context.derive(`choice/${here(derelict).id}`).weighted(option.results, ({ percent }) => percent);
    if (result) spend(derelict, id, result.lines, [option.cost, result.effects], context);
  };
}

function spend(
  derelict: Derelict,
  option: string | null,
  lines: string[],
  effects: RoomEffects[],
  context: DerelictContext,
): void {
  const room = here(derelict);
  if (room.place) room.place.spent = true;
  const task = effects.some(({ reveals }) => reveals === 'vault') && taskIn(itemAt(derelict.rooms, derelict.vault));
  const text = [lineOf(derelict, lines), task].filter(Boolean).join(' ');
  const words = effects.map((part) => effectWords(feltIn(context.setup, part))).filter(Boolean);
  context.emit({ kind: 'room_searched', room: room.id, option, text, note: capitalised(words.join(', ')) });
  for (const part of effects) applyEffects(derelict, part, context);
}

function unspentKind(derelict: Derelict, { kinds }: DerelictSetup): RoomKind | undefined {
  const { place } = here(derelict);
  return place && !place.spent ? kinds?.find(({ id }) => id === place.kind) : undefined;
}

function optionsOf({ options }: RoomKind, derelict: Derelict, setup: DerelictSetup): RoomOption[] {
  return options.filter(({ hacks }) => !hacks || canUse(derelict, 'hacking', setup));
}

function lineOf(derelict: Derelict, lines: string[]): string {
  return itemAt(lines, (here(derelict).place?.variant ?? 0) % lines.length);
}

import { playSound } from '../../../../audio/synth';
import type { ActionDetails } from '../../../../input/actions';
import { type Action, actionAt, hasKey } from '../../../../input/bindings';
import { fight } from '../../connection';
import { clearSelection, selectCrew, useSelection, wantsRoom } from '../../selection';

/** Those with no key of their own share one. */
export function crewAction(index: number): Action {
  const own = actionAt('crew', index);
  return own && hasKey(own) ? own : 'otherCrew';
}

/** The next of those who share the key. After the last, nobody is selected. */
export function selectOtherCrew(press: ActionDetails): void {
  const { selection } = useSelection.getState();
  const selected = selection?.kind === 'crew' ? selection.ids : [];
  const others = fight.current().summary.player.crew.filter(({ number }) => crewAction(number) === 'otherCrew');
  if (others.length === 0) return;
  const last = others.findLastIndex(({ id }) => selected.includes(id));
  // After an order it starts again, rather than select nobody.
  const next = others[last + 1] ?? (wantsRoom(selection) || press.shiftKey ? undefined : others[0]);
  playSound('select');
  if (next) selectCrew(next.id, press);
  else if (!press.shiftKey) clearSelection();
}

import { playSound } from '../../../../audio/synth';
import type { ActionDetails } from '../../../../input/actions';
import { type Action, actionAt, hasKey } from '../../../../input/bindings';
import { fight } from '../../connection';
import { clearSelection, selectCrew, useSelection, wantsRoom } from '../../selection';

/** Their keys lie under the left hand. */
const NEAR_CREW = 3;

/** Those with no key of their own share one. */
export function crewAction(index: number): Action {
  const own = actionAt('crew', index);
  return own && hasKey(own) ? own : 'otherCrew';
}

/** The next of those with no key or, if all have one, of those after the third. After the last, nobody is selected. */
export function selectOtherCrew(press: ActionDetails): void {
  const { selection } = useSelection.getState();
  const selected = selection?.kind === 'crew' ? selection.ids : [];
  const { crew } = fight.current().summary.player;
  const keyless = crew.filter(({ number }) => crewAction(number) === 'otherCrew');
  const others = keyless.length > 0 ? keyless : crew.filter(({ number }) => number >= NEAR_CREW);
  if (others.length === 0) return;
  const last = others.findLastIndex(({ id }) => selected.includes(id));
  // After an order it starts again, rather than select nobody.
  const next = others[last + 1] ?? (wantsRoom(selection) || press.shiftKey ? undefined : others[0]);
  playSound('select');
  if (next) selectCrew(next.id, press);
  else if (!press.shiftKey) clearSelection();
}

import type { Point } from '../../../render/geometry';
import { showRefusal } from '../../../shell/game/refusal';
import { battle } from '../connection';
import { skipPlayback, usePlayback } from '../playback/playback';
import { inspect, pickTool, selectUnit, useSelection } from '../selection';
import { commandFor, meaningOf, selectedUnits, type Spot } from './clicks';

/** Carries out a click on the board. A refusal is shown `at` this point of the window. */
export function press(spot: Spot, at: Point, adding: boolean, takesOrders: boolean): void {
  if (usePlayback.getState().isPlaying) return skipPlayback();
  const { units, tool } = useSelection.getState();
  // With nobody to command, a click only selects or inspects.
  const meaning = meaningOf(battle.current().summary, takesOrders ? units : [], tool, spot);
  switch (meaning.kind) {
    case 'select':
      return selectUnit(meaning.unit, adding);
    case 'inspect':
      return inspect(meaning.unit);
    case 'refused':
      return takesOrders ? showRefusal(meaning.reason, at) : undefined;
    case 'place': {
      const reason = battle.send(meaning);
      return reason === null ? undefined : showRefusal(reason, at);
    }
    default: {
      const commands =
        meaning.kind === 'group'
          ? [meaning.command]
          : meaning.orders.map(({ unit, action }) => commandFor(unit, action));
      const reasons = commands.flatMap((command) => battle.send(command) ?? []);
      if (reasons[0]) showRefusal(reasons[0], at);
      if (reasons.length < commands.length) selectNextWithoutOrders();
    }
  }
}

function selectNextWithoutOrders(): void {
  const { summary } = battle.current();
  const next = selectedUnits(summary, summary.turnOrder).find(
    (unit) => unit.side === 'player' && !unit.order && unit.canAct,
  );
  if (next) selectUnit(next.id);
  else pickTool({ kind: 'auto' });
}

import type { Point } from '../../../render/geometry';
import { showRefusal } from '../../../shell/game/refusal';
import { selectNextWithoutOrders } from '../commanding';
import { battle } from '../connection';
import { callCursor, type Spot } from '../cursor';
import { skipPlayback, usePlayback } from '../playback/playback';
import { inspect, selectUnit, useSelection } from '../selection';
import { commandsOf, meaningOf } from './clicks';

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
    default: {
      const commands = commandsOf(meaning);
      const reasons = commands.flatMap((command) => battle.send(command) ?? []);
      if (reasons[0]) showRefusal(reasons[0], at);
      if (reasons.length === commands.length) return;
      if (meaning.kind === 'place') callCursor({ to: 'away' });
      else selectNextWithoutOrders();
    }
  }
}

/** False if a press would only select, inspect, skip the animation or be refused. */
export function givesOrders(spot: Spot): boolean {
  const { units, tool } = useSelection.getState();
  const commands = commandsOf(meaningOf(battle.current().summary, units, tool, spot));
  return !usePlayback.getState().isPlaying && commands.some((command) => battle.refusal(command) === null);
}

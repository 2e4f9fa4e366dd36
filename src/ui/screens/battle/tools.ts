// Picking up something that is then aimed on the board.
import type { Power } from '../../../sims/crew/schema';
import { suffers } from '../../../sims/crew/sheet';
import { aimedAt } from '../../../sims/battle/round/aiming';
import type { ActionOf, Unit } from '../../../sims/battle/schema';
import { passCursorOn } from './commanding';
import { battle } from './connection';
import { pickTool, selectUnit, type Tool, useSelection } from './selection';
import type { UnitSummary } from '../../../sims/battle/summary';

export function isSameTool(a: Tool, b: Tool): boolean {
  return a.kind === b.kind && (!('id' in a && 'id' in b) || a.id === b.id);
}

/** A second press puts it down. Returns the reason if the unit could not use it. */
export function toggleTool(unit: Unit, tool: Tool): string | null {
  // Passing is refused only to those who can take no order, and fleeing also tells the rooted that they cannot move.
  const isRooted = tool.kind === 'move' && suffers(unit, 'root');
  const reason = battle.refusal({ kind: 'order', unit: unit.id, action: isRooted ? 'flee' : 'pass' });
  if (reason === null) pickTool(isSameTool(useSelection.getState().tool, tool) ? { kind: 'auto' } : tool);
  return reason;
}

/** Gear, and whatever is centred on its user, needs no aim and is ordered at once. */
export function orderOrAim(
  unit: UnitSummary,
  action: ActionOf<'ability' | 'use_item'>,
  power: Power | null,
): string | null {
  const isCooling = action.action === 'ability' && Boolean(unit.readyIn[action.ability]);
  if (useSelection.getState().units.length > 1) selectUnit(unit.id);
  if (power && aimedAt(power) !== 'self' && !isCooling)
    return toggleTool(
      unit,
      action.action === 'ability' ? { kind: 'ability', id: action.ability } : { kind: 'item', id: action.item },
    );
  pickTool({ kind: 'auto' });
  const reason = battle.send({ kind: 'order', unit: unit.id, ...action });
  if (reason === null) passCursorOn();
  return reason;
}

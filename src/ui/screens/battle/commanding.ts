// Giving orders to whoever is selected.
import { useEffect } from 'react';
import { isOutcome } from '../../../kernel/contract';
import type { Action, BattleCommand } from '../../../sims/battle/schema';
import type { BattleSummary, UnitSummary } from '../../../sims/battle/summary';
import { currentDevice } from '../../input/device';
import { useIsReplay } from '../../shell/game/useIsReplay';
import { battle, useBattle } from './connection';
import { callCursor, useCursor } from './cursor';
import { usePlayback } from './playback/playback';
import { pickTool, selectUnit, useSelection } from './selection';

const NOBODY_SELECTED = 'Select one of your crew first.';

/** The player's units on the field, fastest first. During a placement, only those to be placed. */
function squadOf({ turnOrder, units, placing }: BattleSummary): UnitSummary[] {
  const own = units.filter(
    ({ id, side, status }) => side === 'player' && status === 'active' && (placing?.units.includes(id) ?? true),
  );
  return own.toSorted((a, b) => turnOrder.indexOf(a.id) - turnOrder.indexOf(b.id));
}

/** Not in a replay, nor after the end. */
export function useTakesOrders(): boolean {
  const isOver = useBattle(({ status }) => isOutcome(status));
  return !useIsReplay() && !isOver;
}

/** Once the round before it has been shown. */
export function useIsPlacing(): boolean {
  return usePlayback(({ shown }) => shown.placing !== null);
}

export function useLeader(): UnitSummary | undefined {
  const id = useSelection(({ units }) => units[0]);
  return usePlayback(({ shown }) => shown.units.find((unit) => unit.id === id));
}

/** Returns the first refusal. Those who can obey still do. */
function commandSelected(commandFor: (unit: string) => BattleCommand): string | null {
  const { units } = useSelection.getState();
  if (units.length === 0) return NOBODY_SELECTED;
  return units.map((unit) => battle.send(commandFor(unit))).find((reason) => reason !== null) ?? null;
}

export function orderSelected(action: Action): string | null {
  const reason = commandSelected((unit) => ({ kind: 'order', unit, ...action }));
  if (reason === null) passCursorOn();
  return reason;
}

/** After an order that needs no aim. A cursor that stayed would replace that order at the next press. */
export function passCursorOn(): void {
  if (currentDevice() === 'gamepad' || useCursor.getState().spot) selectNextWithoutOrders();
}

export function selectNextWithoutOrders(): void {
  const next = squadOf(battle.current().summary).find(({ order, canAct }) => !order && canAct);
  if (next) return selectUnit(next.id);
  pickTool({ kind: 'auto' });
  callCursor({ to: 'away' });
}

export function cancelSelected(): string | null {
  return commandSelected((unit) => ({ kind: 'cancel_order', unit }));
}

export function selectSquad(): null {
  squadOf(battle.current().summary).forEach(({ id }, index) => selectUnit(id, index > 0));
  return null;
}

export function selectNext(): null {
  const squad = squadOf(battle.current().summary);
  const place = squad.findIndex(({ id }) => id === useSelection.getState().units[0]);
  const next = squad[(place + 1) % squad.length];
  if (next) selectUnit(next.id);
  return null;
}

/** Someone is selected from the start, and the selection passes on from those who fall or leave. */
export function useStandingSelection(): void {
  const standing = usePlayback(({ shown }) =>
    squadOf(shown)
      .map(({ id }) => id)
      .join(),
  );
  useEffect(() => {
    const ids = standing.split(',').filter(Boolean);
    const kept = useSelection.getState().units.filter((id) => ids.includes(id));
    useSelection.setState({ units: kept.length > 0 ? kept : ids.slice(0, 1) });
  }, [standing]);
}

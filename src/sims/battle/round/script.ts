import { runScript } from '../../script/script';
import type { Field } from '../grid/field';
import { leaveField } from './movement';
import { bringOn, nearestFreeCell } from '../setup/placement';
import type { Battle, BattleContext, BattleScript, Unit } from '../schema';

type Trigger = BattleScript[number]['when'];

export function runBattleScript(battle: Battle, field: Field, context: BattleContext): void {
  admitCalled(field, context);
  battle.script = runScript(battle.script, {
    isTrue: (trigger) => isTrue(battle, field, trigger),
    perform(action, id) {
      context.emit({ kind: 'script_fired', id });
      if (action.kind === 'flee') {
        const unit = field.findActive(action.unit);
        if (unit) leaveField(field, unit, context);
        return;
      }
      for (const unit of battle.units) unit.called ||= unit.status === 'pending' && action.units.includes(unit.id);
      admitCalled(field, context);
    },
  });
}

/** Until the last event that waits for a round has fired. 0 if there is none. */
export function roundsOfScriptLeft({ script, round }: Battle): number {
  return Math.max(0, ...script.map(({ when }) => (when.kind === 'after_round' ? Math.max(1, when.round - round) : 0)));
}

function isTrue(battle: Battle, field: Field, trigger: Trigger): boolean {
  switch (trigger.kind) {
    case 'after_round':
      return battle.round >= trigger.round;
    case 'units_lost':
      return battle.units.filter((unit) => unit.side === trigger.side && isLost(unit)).length >= trigger.count;
    case 'damage_taken':
      return (field.find(trigger.unit)?.damageTaken ?? 0) >= trigger.amount;
    case 'unit_killed':
      return isLost(field.find(trigger.unit));
  }
}

function isLost(unit: Unit | undefined): boolean {
  return unit?.status === 'dead' || unit?.status === 'captured';
}

/** Anyone for whom there is no free cell waits for the next round. */
export function admitCalled(field: Field, { emit }: BattleContext): void {
  const arrived = field.scene.units.filter((unit) => {
    const cell = unit.called && nearestFreeCell(field, unit, unit.at);
    if (cell) bringOn(field, unit, cell);
    return Boolean(cell);
  });
  if (arrived.length > 0)
    emit({ kind: 'reinforcements_arrived', units: arrived.map(({ id }) => id), at: arrived.map(({ at }) => [...at]) });
}

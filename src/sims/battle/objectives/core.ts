// Carry the core out before the count ends.
import { bestOf } from '../../../kernel/lists';
import { healthShare, statOf } from '../../crew/sheet';
import type { Field } from '../grid/field';
import { distance, point } from '../grid/geometry';
import { afflict } from '../round/harm';
import type { BattleContext, ObjectiveOf, Unit } from '../schema';
import type { ObjectiveRule } from './rule';
import {
  decided,
  flawOfCell,
  guardsOf,
  headFor,
  isExit,
  isGuarded,
  isLost,
  nearestOf,
  nameOf,
  roundsTo,
  runForExit,
  stepsTo,
  withdrawal,
  within,
} from './team';

type Core = ObjectiveOf<'core'>;

const BURDEN = { kind: 'stat', stat: 'speed', amount: -2, name: 'The core' } as const;
const WORTH = { lifted: 150, step: 30, guard: 40 };

export const core: ObjectiveRule<Core> = {
  title: 'Carry the core out',
  goal: () =>
    'End a round next to the core, with no enemy next to it, to lift it. Then reach the exit. It slows its carrier.',
  progress({ at, carrier, result }, scene) {
    if (result === 'failed') return 'It stays behind';
    if (carrier) return `${nameOf(scene, carrier)} has it`;
    const guards = guardsOf(scene, at).length;
    return guards > 0 ? `Guarded by ${guards}` : 'Nobody has it';
  },
  flaw: ({ at }, field) => flawOfCell(field, at, 'core'),
  leastRounds: ({ at }, field) => Math.min(...field.active('player').map((unit) => roundsToFetch(field, unit, at))),
  walledOff: 'there is no way from the team to the core and on to the left edge.',
  settle(objective, field, round, context) {
    const held = lifted(dropped(objective, field, context), field, round, context);
    const carrier = field.find(held.carrier);
    if (!carrier) return held;
    const moved: Core = { ...held, at: [...carrier.at] };
    return carrier.status === 'fled' || isExit(carrier.at)
      ? decided(moved, 'met', `${carrier.name} carries the core out.`, context)
      : moved;
  },
  errand({ at, carrier }, field, unit) {
    if (unit.id === carrier) return runForExit(field, unit);
    if (unit.side !== 'player') return undefined;
    const isRunner = !carrier && !isGuarded(field, at) && nearestOf(field, 'player', point(at)) === unit;
    return withdrawal(field, unit) ?? (isRunner ? headFor(field, unit, within(1, at)) : undefined);
  },
  quarry({ at, carrier }, field, unit) {
    return unit.side === 'enemy' ? field.findActive(carrier) : nearestOf(field, 'enemy', point(at));
  },
  worth({ at, carrier: id }, field) {
    const carrier = field.findActive(id);
    const runner = carrier ?? nearestOf(field, 'player', point(at));
    if (!runner) return 0;
    const home = stepsTo(field, runner, isExit, at);
    if (carrier) return WORTH.lifted - WORTH.step * home;
    return (
      -WORTH.step * (home + stepsTo(field, runner, within(1, at))) - WORTH.guard * guardsOf(field.scene, at).length
    );
  },
};

function roundsToFetch(field: Field, unit: Unit, at: Core['at']): number {
  const laden = { ...unit, effects: [...unit.effects, { ...BURDEN, rounds: 1 }] };
  const trips = field.cellsAround(point(at), 1).map((cell) => {
    const there = Math.max(1, roundsTo(field, unit, within(0, cell)));
    return there + roundsTo(field, laden, isExit, cell);
  });
  return Math.min(...trips);
}

function dropped(objective: Core, field: Field, { emit }: BattleContext): Core {
  const { carrier: id, ...loose } = objective;
  const carrier = field.find(id);
  if (!carrier || !isLost(carrier)) return objective;
  emit({ kind: 'objective_set_back', text: `${carrier.name} drops the core.` });
  return { ...loose, at: [...carrier.at] };
}

/** By the fastest of those who are next to it. */
function lifted(objective: Core, field: Field, round: number, context: BattleContext): Core {
  const { at, carrier, rounds } = objective;
  if (carrier || isGuarded(field, at)) return objective;
  const near = field.active('player').filter((unit) => distance(unit, point(at)) <= 1);
  const lifter = bestOf(near, (unit) => statOf(unit, 'speed') + healthShare(unit));
  if (!lifter) return objective;
  context.emit({ kind: 'objective_advanced', text: `${lifter.name} lifts the core.` });
  // An effect given within a round lasts one more than it says, and this round is already over.
  afflict(lifter, { ...BURDEN, rounds: Math.max(0, rounds - round - 1) }, BURDEN.name, context);
  return { ...objective, carrier: lifter.id };
}

// Get the whole team to the exit.
import { sumOf } from '../../../kernel/lists';
import { leaveField } from '../round/movement';
import type { ObjectiveOf } from '../schema';
import type { ObjectiveRule } from './rule';
import { decided, isExit, isLost, nearestOf, roundsTo, runForExit, stepsTo } from './team';

const WORTH = { step: 6, lastStep: 14 };

export const escape: ObjectiveRule<ObjectiveOf<'escape'>> = {
  title: 'Get everyone out',
  goal: () => 'The whole team must reach the exit alive. Whoever ends a round there is out, and cannot help the rest.',
  progress({ result }, { units }) {
    if (result === 'failed') return 'They leave with nothing';
    const team = units.filter(({ side, status }) => side === 'player' && status !== 'pending');
    return `${team.filter(({ status }) => status === 'fled').length} of ${team.length} out`;
  },
  leastRounds: (_objective, field) => Math.max(...field.active('player').map((unit) => roundsTo(field, unit, isExit))),
  walledOff: 'one of the team has no way to the left edge.',
  settle(objective, field, _round, context) {
    const fallen = field.scene.units.find((unit) => unit.side === 'player' && isLost(unit));
    if (fallen) return decided(objective, 'failed', `${fallen.name} did not make it.`, context);
    for (const unit of field.active('player')) if (isExit(unit.at)) leaveField(field, unit, context);
    return field.active('player').length === 0 ? decided(objective, 'met', 'Everyone is out.', context) : objective;
  },
  errand: (_objective, field, unit) => (unit.side === 'player' ? runForExit(field, unit) : undefined),
  quarry: (_objective, field, unit) => (unit.side === 'player' ? nearestOf(field, 'enemy', unit) : undefined),
  worth(_objective, field) {
    const steps = field.active('player').map((unit) => stepsTo(field, unit, isExit));
    return -WORTH.step * sumOf(steps, (step) => step) - WORTH.lastStep * Math.max(0, ...steps);
  },
};

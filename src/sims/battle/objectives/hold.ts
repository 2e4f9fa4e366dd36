// Hold a console for some rounds, which need not be in a row.
import { counted } from '../../../kernel/words';
import type { Field } from '../grid/field';
import { distance, point } from '../grid/geometry';
import type { Cell, ObjectiveOf, Unit } from '../schema';
import type { ObjectiveRule } from './rule';
import { decided, flawOfCell, headFor, isGuarded, nearestOf, roundsTo, stepsTo, withdrawal, within } from './team';

const WORTH = { round: 70, step: 10, guard: 20 };

export const hold: ObjectiveRule<ObjectiveOf<'hold'>> = {
  title: 'Hold the console',
  goal: ({ needs }) =>
    `End ${counted(needs, 'round')} with one of the team at the console and no enemy next to it. They need not be in a row.`,
  progress: ({ held = 0, needs }) => `Held for ${held} of ${needs}`,
  flaw: ({ at }, field) => flawOfCell(field, at, 'console'),
  leastRounds({ at, needs }, field) {
    const walks = field.active('player').map((unit) => roundsTo(field, unit, within(0, at)));
    return Math.max(1, Math.min(...walks)) + needs - 1;
  },
  walledOff: 'there is no way from the team to the console.',
  settle(objective, field, round, context) {
    const { at, needs, rounds } = objective;
    const operator = operatorOf(field, at);
    const counts = operator !== undefined && !isGuarded(field, at);
    const held = (objective.held ?? 0) + Number(counts);
    const next = { ...objective, held };
    if (held >= needs) return decided(next, 'met', 'The console gives in, and the vault opens.', context);
    if (counts)
      context.emit({ kind: 'objective_advanced', text: `${operator.name} holds the console: ${held} of ${needs}.` });
    else if (operator) context.emit({ kind: 'objective_set_back', text: 'An enemy is next to the console.' });
    const isTooLate = round < rounds && needs - held > rounds - round;
    return isTooLate ? decided(next, 'failed', 'Too few rounds are left to open the vault.', context) : next;
  },
  errand({ at }, field, unit) {
    if (unit.side !== 'player') return undefined;
    const leaving = withdrawal(field, unit);
    if (leaving || nearestOf(field, 'player', point(at)) !== unit) return leaving;
    return isGuarded(field, at) ? undefined : headFor(field, unit, within(0, at));
  },
  post: ({ at }, field) => operatorOf(field, at),
  quarry({ at }, field, unit) {
    if (unit.side === 'enemy') return operatorOf(field, at);
    return nearestOf(field, 'enemy', point(at));
  },
  worth({ at, held = 0 }, field) {
    const nearest = nearestOf(field, 'player', point(at));
    const steps = nearest ? stepsTo(field, nearest, within(0, at)) : 0;
    return WORTH.round * held - WORTH.step * steps - WORTH.guard * Number(isGuarded(field, at));
  },
};

function operatorOf(field: Field, at: Cell): Unit | undefined {
  return field.active('player').find((unit) => distance(unit, point(at)) === 0);
}

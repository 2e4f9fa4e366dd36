// Kill the brood mother. Her eggs do nothing until they hatch.
import { counted } from '../../../kernel/words';
import type { Field } from '../grid/field';
import { canGetAt } from '../grid/routes';
import { takeOff } from '../round/harm';
import { admitCalled } from '../round/script';
import type { BattleContext, ObjectiveOf, Unit } from '../schema';
import type { ObjectiveRule } from './rule';
import { decided, isLost, withdrawal } from './team';

/** On top of what every enemy's health is worth. */
const WORTH = { health: 1.5 };

export const brood: ObjectiveRule<ObjectiveOf<'brood'>> = {
  title: 'Kill the brood mother',
  goal: ({ eggs = [] }) =>
    `Only she has to die.${eggs.length > 0 ? ' Each egg hatches when its number runs out, unless it is broken first.' : ''}`,
  progress({ unit: id, eggs = [], result }, { units }) {
    if (result === 'met') return 'She is dead';
    const whole = units.filter((unit) => unit.status === 'active' && eggs.some((egg) => egg.unit === unit.id));
    const mother = units.find((unit) => unit.id === id);
    if (!mother) return 'She is out of sight';
    return `She has ${mother.health} health${whole.length > 0 ? ` and ${counted(whole.length, 'egg')}` : ''}`;
  },
  roles: ({ unit, eggs = [] }) => [
    { id: unit, path: ['unit'], side: 'enemy' },
    ...eggs.flatMap((egg, index) => [
      { id: egg.unit, path: ['eggs', index, 'unit'], side: 'enemy' as const },
      ...egg.into.map((id, slot) => ({
        id,
        path: ['eggs', index, 'into', slot],
        side: 'enemy' as const,
        comesLater: true as const,
      })),
    ]),
  ],
  leastRounds({ unit: id }, field) {
    const mother = field.find(id);
    return mother && field.active('player').some((unit) => canGetAt(field, unit, mother)) ? 1 : Infinity;
  },
  walledOff: 'nobody on the team can get near enough to strike the mother.',
  settle(objective, field, round, context) {
    const mother = field.find(objective.unit);
    if (mother && isLost(mother)) return decided(objective, 'met', `${mother.name} is dead.`, context);
    if (mother?.status === 'fled') return decided(objective, 'failed', `${mother.name} gets away.`, context);
    for (const { unit, hatches, into } of objective.eggs ?? []) {
      const egg = round >= hatches && round < objective.rounds && field.findActive(unit);
      if (egg) hatch(field, egg, into, context);
    }
    return objective;
  },
  errand: ({ eggs }, field, unit) =>
    eggs?.some((egg) => egg.unit === unit.id) ? { action: 'pass' } : withdrawal(field, unit),
  quarry: ({ unit: id }, field, unit) => (unit.side === 'player' ? field.findActive(id) : undefined),
  worth: ({ unit }, field) => -WORTH.health * (field.find(unit)?.health ?? 0),
};

function hatch(field: Field, egg: Unit, into: string[], context: BattleContext): void {
  egg.health = 0;
  takeOff(field, egg, 'dead');
  context.emit({ kind: 'egg_hatched', unit: egg.id });
  for (const unit of field.scene.units)
    if (unit.status === 'pending' && into.includes(unit.id)) Object.assign(unit, { at: [...egg.at], called: true });
  admitCalled(field, context);
}

// Whether the objective in a tactics file can be met at all.
import { counted } from '../../kernel/words';
import type { Field } from '../../sims/battle/grid/field';
import { ruleOf, teamOf } from '../../sims/battle/objectives/table';
import type { Objective, Unit } from '../../sims/battle/schema';
import { checkUnique, lookUp } from '../lookup';
import { Problem } from '../reader/problem';
import { itemAt } from '../../kernel/lists';

/** Returns the ids of the units that it brings on later. */
export function checkRoles(objective: Objective, units: Unit[], reinforcements: Set<string>): string[] {
  const roles = ruleOf(objective).roles?.(objective) ?? [];
  for (const { id, path, side, comesLater } of roles) {
    const place = ['objective', ...path];
    if (lookUp(units, id, 'unit', place).side !== side)
      throw new Problem(place, `"${id}" is on the wrong side for this. Give it "side": "${side}".`);
    if (reinforcements.has(id))
      throw new Problem(
        place,
        `"${id}" ${comesLater ? 'cannot also be' : 'must start on the field, and is'} a reinforcement. Take it out of the script.`,
      );
  }
  checkUnique(
    roles.map(({ id }) => id),
    'unit',
    (index) => ['objective', ...itemAt(roles, index).path],
  );
  return roles.filter(({ comesLater }) => comesLater).map(({ id }) => id);
}

/** Once everyone is in place. */
export function checkObjective(objective: Objective, field: Field): void {
  const rule = ruleOf(objective);
  if (!teamOf(field.scene).some(({ status }) => status === 'active'))
    throw new Problem(['objective'], 'nobody is there to do it. Add another unit with "side": "player".');
  const flaw = rule.flaw?.(objective, field);
  if (flaw) throw new Problem(['objective', ...flaw.path], flaw.message);
  const least = rule.leastRounds(objective, field);
  if (least === Infinity) throw new Problem(['objective'], `cannot be met: ${rule.walledOff} Open a way in the map.`);
  if (least > objective.rounds)
    throw new Problem(
      ['objective', 'rounds'],
      `is too short: it takes ${counted(least, 'round')} with nobody in the way. Make it at least ${least}.`,
    );
}

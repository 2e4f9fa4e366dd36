// Get a survivor to the exit. The survivor takes orders, and is not one of the team.
import type { ObjectiveOf } from '../schema';
import type { ObjectiveRule } from './rule';
import { decided, isExit, isLost, nameOf, nearestOf, roundsTo, runForExit, stepsTo, withdrawal } from './team';

const WORTH = { step: 14, health: 1.5 };

export const rescue: ObjectiveRule<ObjectiveOf<'rescue'>> = {
  title: 'Get the survivor out',
  goal: ({ unit }, scene) =>
    `${nameOf(scene, unit)} must reach the exit alive, and takes your orders. The enemy goes for them.`,
  progress({ unit: id }, { units }) {
    const survivor = units.find((unit) => unit.id === id);
    return survivor ? `${survivor.name} has ${survivor.health} health` : '';
  },
  roles: ({ unit }) => [{ id: unit, path: ['unit'], side: 'player', guest: true }],
  leastRounds({ unit }, field) {
    const survivor = field.find(unit);
    return survivor ? roundsTo(field, survivor, isExit) : Infinity;
  },
  walledOff: 'there is no way from the survivor to the left edge.',
  settle(objective, field, _round, context) {
    const survivor = field.find(objective.unit);
    if (!survivor || survivor.status === 'pending') return objective;
    if (isLost(survivor)) return decided(objective, 'failed', `${survivor.name} did not make it.`, context);
    const isOut = survivor.status === 'fled' || isExit(survivor.at);
    return isOut ? decided(objective, 'met', `${survivor.name} reaches the exit.`, context) : objective;
  },
  errand: ({ unit: id }, field, unit) =>
    unit.id === id ? (runForExit(field, unit) ?? { action: 'defend' }) : withdrawal(field, unit),
  quarry({ unit: id }, field, unit) {
    const survivor = field.findActive(id);
    if (!survivor || unit.side === 'enemy') return survivor;
    return nearestOf(field, 'enemy', survivor);
  },
  worth({ unit }, field) {
    const survivor = field.findActive(unit);
    return survivor ? WORTH.health * survivor.health - WORTH.step * stepsTo(field, survivor, isExit) : 0;
  },
};

import type { Ability } from '../../crew/schema';

export const SHOVE_CELLS = 2;

/** The ability that everyone has. Nobody uses it by their own judgement. */
export const SHOVE: Ability = {
  id: 'shove',
  name: 'Shove',
  description: '',
  icon: 'shield',
  range: 1,
  area: 0,
  affects: 'enemies',
  cooldown: 0,
  verbs: [{ verb: 'push', cells: SHOVE_CELLS }],
};

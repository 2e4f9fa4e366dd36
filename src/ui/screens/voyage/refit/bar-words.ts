import { STEPS_PER_SECOND } from '../../../../kernel/contract';
import type { ShipSpec } from '../../../../sims/ship/schema';
import { isWithout } from '../../../../sims/voyage/view/preview';
import { FULL_JUMP_CHARGE } from '../../../../sims/ship/systems/engines';
import type { SystemId } from '../../../../sims/ship/systems/list';
import { DISPLAYS } from '../../ship/systems/all';

/** What so many bars of a system do for this ship. */
export function barWords(ship: ShipSpec, id: SystemId, bars: number): string {
  if (isWithout(ship, 'evasion')) {
    if (id === 'engines') return `jump in ${Math.round(FULL_JUMP_CHARGE / bars / STEPS_PER_SECOND)} s`;
    if (id === 'pilot') return 'no evasion';
  }
  return DISPLAYS[id].barsBuy(bars);
}

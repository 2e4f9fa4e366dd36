import { counted } from '../../../../kernel/words';
import { SYSTEMS } from '../../../../sims/ship/systems/list';
import type { RackView } from '../../../../sims/voyage/view/summary';

export function drawWords({ system, bars, draw }: RackView): string {
  return bars === 0 ? `No ${SYSTEMS[system].name} system` : `Draw ${draw} of ${counted(bars, 'bar')}`;
}

export function shortfallWords({ system, bars }: RackView, shortfall = 0): string | null {
  const { name } = SYSTEMS[system];
  if (bars === 0) return `Needs a ${name} system.`;
  return shortfall > 0 ? `Needs ${counted(shortfall, `more ${name} bar`)} to run with the rest.` : null;
}

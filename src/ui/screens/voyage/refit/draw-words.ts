import { sumOf } from '../../../../kernel/lists';
import { counted } from '../../../../kernel/words';
import type { ShipSpec } from '../../../../sims/ship/schema';
import { SYSTEMS } from '../../../../sims/ship/systems/list';
import { MOST } from '../../../../sims/voyage/limits';
import type { Mount } from '../../../../sims/voyage/schema';

const SYSTEM_OF = { weapon: 'weapons', drone: 'drones' } as const;

/** How the things mounted stand against the bars of their system. */
export function drawWords(spec: ShipSpec, mount: Mount): string {
  const bars = barsOf(spec, mount);
  return bars === 0
    ? `No ${SYSTEMS[SYSTEM_OF[mount]].name} system`
    : `Draw ${drawOf(spec, mount)} of ${counted(bars, 'bar')}`;
}

/** For whatever is in a slot, if the bars run out before it. */
export function shortfallAt(spec: ShipSpec, mount: Mount, slot: number): string | null {
  return shortfallWords(spec, mount, drawOf(spec, mount, slot + 1));
}

/** For something that would join those mounted. */
export function shortfallWith(spec: ShipSpec, mount: Mount, draw: number): string | null {
  if (spec[SYSTEM_OF[mount]].length === MOST[mount]) return `Every ${mount} slot is taken, so it would go into cargo.`;
  return shortfallWords(spec, mount, drawOf(spec, mount) + draw);
}

function shortfallWords(spec: ShipSpec, mount: Mount, draw: number): string | null {
  const [bars, { name }] = [barsOf(spec, mount), SYSTEMS[SYSTEM_OF[mount]]];
  if (bars === 0) return `Needs a ${name} system.`;
  return draw > bars ? `Needs ${counted(draw - bars, `more ${name} bar`)} to run with the rest.` : null;
}

function barsOf({ systems }: ShipSpec, mount: Mount): number {
  return systems.find(({ id }) => id === SYSTEM_OF[mount])?.bars ?? 0;
}

function drawOf(spec: ShipSpec, mount: Mount, slots?: number): number {
  return sumOf<{ draw: number }>(spec[SYSTEM_OF[mount]].slice(0, slots), ({ draw }) => draw);
}

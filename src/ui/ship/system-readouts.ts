// How the HUD pictures and explains each system.
import { Cross, Crosshair, Flame, type LucideIcon, Navigation, Shield } from 'lucide-react';
import { STEPS_PER_SECOND } from '../../kernel/contract';
import { EVASION_PERCENT_PER_BAR } from '../../sims/ship/engines';
import { BARS_PER_LAYER, LAYER_RETURN_STEPS } from '../../sims/ship/shields';
import type { ShipSummary } from '../../sims/ship/summary';
import type { SystemId } from '../../sims/ship/systems';

interface Readout {
  Icon: LucideIcon;
  /** For the tooltip. */
  rule: string;
  /** What its power buys now, in a word or two. */
  note: (ship: ShipSummary) => string;
}

const NO_EFFECT = { rule: 'Takes power, but does nothing in this fight.', note: () => 'no effect' };

export const READOUTS: Record<SystemId, Readout> = {
  weapons: {
    Icon: Crosshair,
    rule: 'Each bar gives 1 charge a second. A full weapon fires by itself.',
    note: ({ power }) => `${power.weapons ?? 0} charge/s`,
  },
  shields: {
    Icon: Shield,
    rule: `Every ${BARS_PER_LAYER} bars hold a layer, and a layer stops one hit. One returns every ${LAYER_RETURN_STEPS / STEPS_PER_SECOND} s.`,
    note: ({ maxShields }) => `${maxShields} ${maxShields === 1 ? 'layer' : 'layers'}`,
  },
  engines: {
    Icon: Flame,
    rule: `Each bar adds ${EVASION_PERCENT_PER_BAR}% to the chance that a shot misses.`,
    note: ({ evasion }) => `${evasion}% evade`,
  },
  pilot: { Icon: Navigation, ...NO_EFFECT },
  medbay: { Icon: Cross, ...NO_EFFECT },
};

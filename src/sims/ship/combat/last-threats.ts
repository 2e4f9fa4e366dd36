// The last moves that are countdowns. Each is long enough for a slow gun to fire once, and is stopped for good.
import type { ThreatSpec } from '../modifiers/threat';
import type { LastThreat } from '../schema';

const ONCE = { whenBroken: 'ends', repeats: false } as const;

export const LAST_THREATS: Record<LastThreat, ThreatSpec> = {
  ram: { name: 'Ram', system: 'engines', bars: 1, seconds: 13, do: { ram: 4 }, ...ONCE },
  overload: { name: 'Overload', system: 'pilot', bars: 1, seconds: 16, do: { overload: 5 }, ...ONCE },
  board: { name: 'All hands', system: 'teleporter', bars: 1, seconds: 10, do: { board: 8 }, ...ONCE },
};

import { counted } from '../../../../kernel/words';
import { AIR_REFILL } from '../../../../sims/ship/combat/air';
import { CLOAK_SECONDS } from '../../../../sims/ship/systems/cloak';
import { FORCING_SECONDS_PER_LEVEL } from '../../../../sims/ship/combat/door-strength';
import { EVASION_PERCENT_PER_BAR, PILOT_BONUS_PERCENT } from '../../../../sims/ship/systems/engines';
import { HACK_SECONDS } from '../../../../sims/ship/systems/hacking';
import { SEES } from '../../../../sims/ship/systems/sensors';
import { BARS_PER_LAYER } from '../../../../sims/ship/systems/shields';
import type { SystemId } from '../../../../sims/ship/systems/list';
import { TELEPORTER_RECHARGE_SECONDS } from '../../../../sims/ship/systems/teleporter';
import { MEDBAY_HEALING } from '../../../../sims/ship/systems/medbay';

/** What so many bars do, with power in them all. */
export const BAR_WORDS: Record<SystemId | 'reactor', (bars: number) => string> = {
  reactor: (bars) => `${bars} power`,
  weapons: (bars) => `${bars} charge a second`,
  shields: (bars) =>
    counted(Math.floor(bars / BARS_PER_LAYER), 'layer') + (bars % BARS_PER_LAYER > 0 ? ', back sooner' : ''),
  engines: (bars) => `${bars * EVASION_PERCENT_PER_BAR}% evasion`,
  pilot: (bars) => `+${PILOT_BONUS_PERCENT[bars]}% evasion`,
  medbay: (bars) => `heals ${MEDBAY_HEALING[bars]} a second`,
  oxygen: (bars) => `+${AIR_REFILL[bars]}% air a second`,
  drones: (bars) => `${counted(bars, 'bar')} of drones`,
  teleporter: (bars) => `ready in ${TELEPORTER_RECHARGE_SECONDS[bars]} s`,
  cloak: (bars) => `hides for ${CLOAK_SECONDS[bars]} s`,
  hacking: (bars) => `hacks for ${HACK_SECONDS[bars]} s`,
  doors: (bars) => `hold for ${bars * FORCING_SECONDS_PER_LEVEL} s`,
  sensors: (bars) => `see their ${bars >= SEES.charge ? 'aim' : bars >= SEES.crew ? 'crew' : 'rooms'}`,
};

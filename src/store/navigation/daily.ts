import type { Daily } from '../../games/daily';
import { watchVisit } from './address';
import { linkTo } from './link';
import { launchAt } from './navigation';
import { beginVoyage } from './voyages';
import { ownSlotId, VOYAGE } from '../saves/slots';
import { claimDaily } from '../profile/daily-tries';

/** The first try has a slot of its own. Any other is an ordinary voyage. */
export async function beginDaily(daily: Daily): Promise<void> {
  const isHere = watchVisit();
  const slotId = ownSlotId('daily');
  const isFirst = await claimDaily(daily, slotId).catch(() => false);
  if (isFirst) await launchAt(linkTo({ scenario: VOYAGE, options: daily.options }, daily.seed), slotId);
  else if (isHere()) beginVoyage(daily.options, daily.seed);
}

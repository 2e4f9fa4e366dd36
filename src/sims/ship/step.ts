import { fadeFlash } from './damage';
import type { Fight, ShipContext } from './schema';
import { rechargeShields } from './shields';
import { walk } from './walking';
import { chargeAndFire } from './weapons';

export function step(fight: Fight, context: ShipContext): void {
  const { player, enemy } = fight;
  fadeFlash(player);
  fadeFlash(enemy);
  rechargeShields(player, context);
  rechargeShields(enemy, context);
  chargeAndFire(player, enemy, context);
  chargeAndFire(enemy, player, context);
  for (const member of fight.crew) walk(member, context);
  if (player.hull === 0) fight.outcome = 'defeat';
  else if (enemy.hull === 0) fight.outcome = 'victory';
}

import { sumOf } from '../../../kernel/lists';
import { shipStat } from '../modifiers/modifier';
import type { Payload } from '../schema';
import type { Combatant } from '../state/combatant';
import { SEES, sensorLevel } from '../systems/sensors';

/** A weapon as it would strike now. Only fires that Sensors show count, so that the odds give none away. */
export function withPierce<Weapon extends Payload>(shooter: Combatant, weapon: Weapon): Weapon {
  const perFire = weapon.class === 'beam' ? shipStat(shooter, 'beam_pierce_per_fire') : 0;
  if (perFire === 0 || sensorLevel(shooter) < SEES.rooms) return weapon;
  return { ...weapon, pierce: weapon.pierce + sumOf(shooter.foe.ship.rooms, ({ fire }) => (fire > 0 ? perFire : 0)) };
}
